"""The command line. Each public module of `microgo64.commands` is the command of that name."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Any

import click

from microgo64 import commands, version
from microgo64.errors import UserError


class Commands(click.Group):
    """Imports a command only when it is asked for, and turns bad input into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
            if getattr(sys, name) is None:  # closed by whoever started us
                setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
            if mode == "w" and isinstance(stream := getattr(sys, name), io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # a pipe on Windows has a code page, and players have any names
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if error.message == _as_text(error.message):
                raise
            raise click.UsageError(_as_text(error.format_message()), error.ctx) from error
        except UserError as error:
            raise click.ClickException(_as_text(str(error))) from error
        except BrokenPipeError:
            # The reader has gone, as in `| head`; Python's last flush must not complain either.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(1)
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(_as_text(f"{where}{error.strerror or error}")) from error


def _as_text(message: str) -> str:
    """A message may quote any name or file, and must not steer the terminal."""
    return "".join(sign if sign.isprintable() or sign in "\n\t" else "?" for sign in message)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(version())
@click.pass_context
def main(ctx: click.Context) -> None:
    """MicroGo 64: Go for the Commodore 64. With no command, play."""
    if ctx.invoked_subcommand is None:
        ctx.invoke(importlib.import_module(f"{commands.__name__}.play").command)
