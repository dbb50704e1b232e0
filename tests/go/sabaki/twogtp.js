// One 9x9 game between two GTP engines, under the controller that Sabaki uses.
// Arguments: Black's and White's command lines, as JSON arrays. Prints the moves and each engine's score as JSON.
const {Controller, Command} = require('@sabaki/gtp')

let sent = 0

async function ask(engine, line) {
  const id = ++sent
  const response = await engine.sendCommand(Command.fromString(`${id} ${line}`))
  if (response.error || response.id !== id) throw new Error(`${line}: ${JSON.stringify(response)}`)
  return response.content.trim()
}

async function play(engines) {
  const askBoth = line => Promise.all(engines.map(engine => ask(engine, line)))
  for (const line of ['protocol_version', 'list_commands', 'boardsize 9', 'clear_board', 'komi 6.5']) await askBoth(line)
  const moves = []
  while (moves.slice(-2).join() !== 'pass,pass') {
    const turn = moves.length % 2
    moves.push((await ask(engines[turn], `genmove ${'BW'[turn]}`)).toLowerCase())
    await ask(engines[1 - turn], `play ${'BW'[turn]} ${moves.at(-1)}`)
  }
  await askBoth('showboard')
  return {moves, stones: await askBoth('list_stones black'), scores: await askBoth('final_score')}
}

const engines = process.argv.slice(2).map(line => JSON.parse(line)).map(([path, ...args]) => new Controller(path, args))
play(engines)
  .then(game => console.log(JSON.stringify(game)))
  .finally(() => Promise.all(engines.map(engine => engine.stop())))
