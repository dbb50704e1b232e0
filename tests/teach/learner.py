"""Goes through a script by keys, and holds every screen against the script and the reference rules."""

import re

from microgo64.build import course_code
from microgo64.content import check, judgements, script
from microgo64.reference.game import Game

STONES = {"X": "X", "#": "X", "B": "X", "x": "X", "O": "O", "@": "O", "W": "O", "o": "O"}
MENU = {"demonstration": 0, "lessons": 1, "problems": 2, "drills": 3, "games": 4, "glossary": 5, "tips": 6}


def squeezed(lines):
    return " ".join(" ".join(lines).split())


def plain(words):
    return squeezed([words.replace("*", "").replace("|", " ")])


def open_item(machine, item, index=None):
    """From the title or the game, on a machine where nothing has been completed."""
    machine.type("G" + "{DOWN}" * MENU[item] + "{RETURN}")
    if index is not None:
        machine.type("{DOWN}" * index + "{RETURN}")


def point_keys(move, size):
    return "P" if move is None else f"{{{script.vertex(move, size)}}}{{RETURN}}"


def marking_keys(machine, size, points):
    """Marks those points' groups dead. Chains of one group are marked together, so it looks before each."""
    for row, column in points:
        if Learner(machine, size=size).points()[row][column] not in "xo":
            machine.type(point_keys((row, column), size))


def answer_steps(machine, steps):
    """Reads each page of these steps, and answers each task at the first try. Gives the number of tasks."""
    tasks = 0
    for step, position in check.positions(steps):
        size = position.grid.size
        if isinstance(step, script.Ask):
            branches = step.branches
            while branches:
                main = next(branch for branch in branches if branch.right)
                machine.type(point_keys(main.moves[0], size))
                branches = main.branches
        elif isinstance(step, script.Judge):
            question = judgements.question(step, position)
            if isinstance(question, judgements.DeadStones):
                marking_keys(machine, size, question.success().dead)
                machine.type("D")
            else:
                machine.type("{DOWN}" * list(question.labels()).index(question.right) + "{RETURN}")
        if isinstance(step, script.Page):
            tasks += not isinstance(step, script.Say)
            machine.type("{RETURN}")
    return tasks


class Learner:
    """Tries every written answer of every task, and last the main one. `look` is called on each new screen."""

    def __init__(self, machine, look=lambda: None, other_right_moves=True, first_try=False, size=9):
        self.machine, self.look = machine, look
        self.other_right_moves = other_right_moves  # trying those needs a machine that can be put back
        self.first_try = first_try  # put it back after a wrong move too, so that the move is not held against us
        self.game = Game(size)
        self.letter_b = None
        self.figure = None  # the one on show, and the board before it

    @property
    def tall(self):
        return self.game.size in course_code.TALL_BOARDS

    def words(self):
        lines = self.machine.lines()
        return squeezed([line[23:] for line in lines[4:22]] if self.tall else lines[20:])

    def status(self):
        lines = self.machine.lines()
        return squeezed(lines[22:23] if self.tall else [line[23:] for line in lines[5:8]])

    def points(self):
        """The board's signs, a string for each row."""
        lines, size = [line.ljust(40) for line in self.machine.lines()], self.game.size
        step = 2 if size <= 10 else 1
        top = next(row for row, line in enumerate(lines) if line.lstrip().startswith("A"))
        left = lines[top].index("A")
        return [lines[top + 1 + step * row][left : left + step * size : step] for row in range(size)]

    def expect(self, words, where):
        report = f"{where}\n{self.machine.text()}"
        assert self.words() == plain(words), report
        signs, board = "".join(self.points()), "".join(str(self.game.board).split())
        for index, (sign, stone) in enumerate(zip(signs, board, strict=True)):
            letter = sign == "B" and index == self.letter_b  # as text, it looks like a marked black stone
            assert stone == ("." if letter else STONES.get(sign, ".")), report
        self.look()

    def expect_figure(self, step):
        """Each move has its number on a stone of its colour, or a note under the words."""
        figure, before = self.figure
        numbers, notes = {}, []
        for at, move in enumerate(figure.moves):
            number, stone = (figure.first - 1) % 100 + 1 + at, "XO"[(at + (figure.colour == "W")) % 2]
            if move is None or move in numbers or before[self.index(move)] != ".":
                place = f"at {numbers[move][0] if move in numbers else script.vertex(move, self.game.size)}"
                notes.append(rf" \S+ ?{number} {place if move else 'passes'}")
            else:
                numbers[move] = number, stone
        report = f"{step.where}\n{self.machine.text()}"
        shown = {(y, x): tuple(label) for (x, y), label in self.machine.screen().labels.items() if label.stone}
        assert shown == {move: (str(number)[-2:], stone) for move, (number, stone) in numbers.items()}, report
        assert re.fullmatch(re.escape(plain(step.words)) + "".join(notes), self.words()), report
        self.look()

    def index(self, move):
        return None if move is None else move[0] * self.game.size + move[1]

    def follow(self, colour, moves):
        self.game.turn = course_code.COLOURS[colour]
        for move in moves:
            self.game.play(self.index(move))

    def walk(self, one):
        for step, position in check.positions(one.steps):
            if isinstance(step, script.Board | script.Mark):
                self.letter_b = next((self.index(point) for point, sign in step.marks.items() if sign == "b"), None)
            if not isinstance(step, script.Say | script.Mark | script.Claim | script.Estimate):
                before = "".join(str(self.game.board).split())
                self.figure = (step, before) if isinstance(step, script.Figure) else None
            match step:
                case script.Board():
                    self.game = Game(step.size)
                    for colour, points in ("B", step.black), ("W", step.white):
                        for point in points:
                            self.game.setup(course_code.COLOURS[colour], self.index(point))
                case script.Play():
                    self.follow(step.colour, step.moves)
                case script.Back():
                    self.game.goto(self.game.number - step.count)
                case script.Say() if self.figure:
                    self.expect_figure(step)
                    self.machine.type("{RETURN}")
                case script.Say():
                    self.expect(step.words, step.where)
                    self.machine.type("{RETURN}")
                case script.Ask():
                    self.task(step.colour, step.branches, step.words, step.where)
                    self.machine.type("{RETURN}")
                case script.Judge():
                    question = judgements.question(step, position)
                    (self.sort if isinstance(question, judgements.DeadStones) else self.choose)(question)
                    self.letter_b = None

    def read_reply(self, reply, right):
        """Holds the screen to a reply, and goes on from it."""
        answer, start = reply.answer, self.game.number
        self.follow(answer.colour, answer.line)
        if answer.marks:
            self.letter_b = next((self.index(point) for point, sign in answer.marks.items() if sign == "b"), None)
        elif self.letter_b in map(self.index, answer.line):
            self.letter_b = None
        self.expect(f"{reply.verdict} {answer.words}", answer.where)
        assert self.status().startswith("Right!" if right else "Not that"), answer.where
        self.game.goto(start)
        self.machine.type("{RETURN}")

    def choose(self, question):
        """Gives each wrong answer that has a reply of its own, and then the right one."""
        names, at = list(question.labels()), 0
        wrong = {question.answer(name).where: name for name in names if name != question.right}
        for name in [*wrong.values(), question.right]:
            self.letter_b = next((self.index(point) for point, sign in question.marks().items() if sign == "b"), None)
            self.expect(" ".join([question.words, *question.labels().values()]), question.step.where)
            self.machine.type("{DOWN}" * ((names.index(name) - at) % len(names)) + "{RETURN}")
            at = names.index(name)
            self.read_reply(question.reply(name), name == question.right)

    def sort(self, question):
        """Marks the dead chains one by one, saying after each that it is done."""
        self.expect(question.words, question.step.where)
        for (row, column), dead, reply in question.chains():
            if dead and self.points()[row][column] not in "xo":
                self.machine.type("D")
                self.read_reply(reply, right=False)
                self.machine.type(point_keys((row, column), self.game.size))
        self.machine.type("D")
        self.read_reply(question.success(), right=True)

    def task(self, colour, branches, words, where):
        """Leaves the machine at the end of the main line, waiting for RETURN."""
        self.expect(words, where)
        start = self.game.number
        main = next(branch for branch in branches if branch.right)
        others = [branch for branch in branches if branch is not main and (self.other_right_moves or not branch.right)]
        for branch in [*others, main]:
            move = branch.moves[0] if branch.moves else self.unnamed_move(colour, branches)
            before = self.machine.snapshot() if (branch.right or self.first_try) and branch is not main else None
            self.machine.type(point_keys(move, self.game.size))
            self.follow(colour, [move, *branch.line])
            if branch.branches:
                assert self.status() == "Right. Go on.", branch.where
                self.task(colour, branch.branches, branch.words or words, branch.where)
            else:
                self.expect(course_code.branch_words(branch), branch.where)
                assert self.status().startswith(("Right!", "Solved!") if branch.right else "Not that"), branch.where
            if branch is not main:
                self.game.goto(start)
                if not branch.right:
                    self.machine.type("{RETURN}")
                    assert self.status().endswith("try again."), branch.where
                if before:
                    self.machine.restore(before)

    def unnamed_move(self, colour, branches):
        size = self.game.size
        moves = [*((row, column) for row in range(size) for column in range(size)), None]
        return next(
            move
            for move in moves
            if script.branch_for(branches, move).moves is None
            and self.game.refusal(self.index(move), course_code.COLOURS[colour]) is None
        )
