"""MicroGo 64: Go for the Commodore 64, and the toolchain that builds, runs and checks it."""
