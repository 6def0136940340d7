//! Checks each sentence on where a game was lost, and on what is wrong with a move.

use connect4_solver::Solver;

use crate::ending::Ending;
use crate::grid::{Cell, Grid};
use crate::prose::{cell, cells, four, number, read, sentences, side, threats};
use crate::tactics::Line;

/// A game, the move that the words are about, and what they have said so far.
pub(crate) struct Turn<'a> {
    game: Line<'a>,
    ending: Option<&'a Ending<'a>>,
    /// The position before the move.
    at: Line<'a>,
    played: usize,
    /// The cells that the move is said to hand over.
    handed: Vec<Cell>,
    /// The threats in which the tactic that it allowed ends.
    finish: Vec<Cell>,
}

impl<'a> Turn<'a> {
    /// Checks `text` on the game with these `moves`. It is about the last one unless it names another.
    pub(crate) fn check(
        solver: &'a Solver,
        moves: &[usize],
        ending: Option<&'a Ending<'a>>,
        text: &str,
    ) {
        let line = |moves: &[usize]| Line {
            solver,
            moves: moves.to_vec(),
        };
        let mut turn = Self {
            game: line(moves),
            ending,
            at: line(&moves[..moves.len() - 1]),
            played: moves[moves.len() - 1],
            handed: Vec::new(),
            finish: Vec::new(),
        };
        // The sentences of one tactic are checked together.
        let text = text
            .replace(". Best play", ".~Best play")
            .replace(". The last move", ".~The last move");
        for sentence in sentences(&text).into_iter().map(|s| s.replace('~', " ")) {
            let is_checked =
                turn.place(&sentence) || turn.cause(&sentence) || turn.remedy(&sentence);
            assert!(is_checked, "no check for: {sentence}");
        }
    }

    /// The position after so many `discs` of the game.
    fn after(&self, discs: usize) -> Line<'a> {
        Line {
            moves: self.game.moves[..discs].to_vec(),
            ..self.game
        }
    }

    /// The numbers of the moves that threw away a result.
    fn thrown(&self) -> Vec<usize> {
        let changes = |&n: &usize| self.after(n).winner() != self.after(n - 1).winner();
        (1..=self.game.moves.len()).filter(changes).collect()
    }

    /// Goes to the move with this number, which `name` played in this `place`.
    fn go_to(&mut self, at: &str, name: &str, place: &str) {
        (self.at, self.played) = (self.after(number(at) - 1), self.game.moves[number(at) - 1]);
        let grid = self.at.grid();
        assert_eq!(
            (grid.mover(), grid.landing(self.played)),
            (side(name), cell(place))
        );
    }

    /// Checks that `result` is what the side to move can get.
    fn check_result(&self, result: &str) {
        let winner = (result == "win").then_some(self.at.grid().mover());
        assert!(["win", "draw"].contains(&result) && self.at.winner() == winner);
    }

    /// Checks `text` if it says where the game was lost.
    fn place(&mut self, text: &str) -> bool {
        if let Some([at, us, place, result]) = read(
            "The game turned at move _, where _ played _ and threw away the _",
            text,
        ) {
            self.go_to(at, us, place);
            self.check_result(result);
            assert_eq!(self.thrown().last(), Some(&number(at)));
        } else if let Some([us, since, at, name, place]) = read(
            "In theory _ was lost from (the start|move _), but the plain mistake came at move _, where _ played _",
            text,
        ) {
            self.go_to(at, name, place);
            assert!(us == name && self.at.winner() == Some(1 - side(us)));
            let earlier = self.thrown().into_iter().rfind(|&n| n < number(at));
            assert_eq!(earlier, since.parse().ok());
            let haste = self.at.distance() - self.at.play(self.played).distance();
            assert!(haste >= 3 || haste > 0 && self.game.winner() != self.at.winner());
        } else if let Some([us, at, name, place, result]) = read(
            "_'s last slip was move _, where _ played _ and threw away the _",
            text,
        ) {
            self.go_to(at, name, place);
            self.check_result(result);
            let last = self.thrown().into_iter().rfind(|n| (n - 1) % 2 == side(us));
            assert_eq!(last, Some(number(at)));
        } else if let Some([at, us, place]) =
            read("There was a faster win at move _, where _ played _", text)
        {
            self.go_to(at, us, place);
            let next = self.at.play(self.played);
            assert!(next.winner() == Some(side(us)) && next.distance() >= self.at.distance());
        } else if let Some([]) = read("X has kept the win from the start", text) {
            assert!(self.thrown().is_empty());
        } else if let Some([us]) = read("_ threw nothing away", text) {
            assert!(self.thrown().iter().all(|n| (n - 1) % 2 != side(us)));
        } else if let Some([]) = read(
            "The side that moves first can always force a win, and X never let it slip",
            text,
        ) {
            assert!(self.thrown().is_empty() && self.game.winner() == Some(0));
        } else {
            return false;
        }
        true
    }

    /// Checks `text` if it says what was wrong with the move.
    fn cause(&mut self, text: &str) -> bool {
        let (grid, next) = (self.at.grid(), self.at.play(self.played));
        let (us, child, on_top) = (grid.mover(), next.grid(), next.grid().landing(self.played));
        if let Some([them, reply, deed]) = read("It lets _ play _( on top of it)?, which _", text) {
            assert!(side(them) != us && child.playable().contains(&cell(reply)));
            assert_eq!(text.contains("on top of it"), cell(reply) == on_top);
            self.finish = next.check_deed(cell(reply).0, deed);
            self.handed = cells(reply);
        } else if let Some([threat, them, line]) =
            read("It fails to block _, where _ connects _", text)
        {
            assert!(side(them) != us && grid.playable().contains(&cell(threat)));
            assert!(child.completes(1 - us, cell(threat), &four(line)));
            (self.handed, self.finish) = (cells(threat), cells(threat));
        } else if let Some([tactic]) = read("It misses _", text) {
            assert!(
                self.at.winner() == Some(us) && self.at.score().value() > -next.score().value()
            );
            let moves = match read("a win in _ moves", tactic) {
                Some([moves]) => number(moves),
                None if tactic == "a four" => 1,
                None => self.at.distance().clamp(2, 7),
            };
            assert_eq!(self.at.distance(), moves);
        } else if let Some([deed, them, gain]) = read(
            "It _, and _ (_) only by taking (that cell|one of them)",
            text,
        ) {
            let mut named = cells(deed);
            named.sort();
            assert_eq!(
                Vec::from_iter(next.keepers().iter().map(|&c| child.landing(c))),
                named
            );
            assert_eq!(deed.contains("playable"), named.contains(&on_top));
            assert!(
                named
                    .iter()
                    .all(|c| *c == on_top || self.at.keepers().contains(&c.0))
            );
            assert_eq!(
                (1 - side(them), gain),
                (us, next.winner().map_or("holds the draw", |_| "wins"))
            );
            self.handed = named;
        } else if let Some([name, threat, _]) = read(
            "It is just under _'s own threat at _, so _ can block it",
            text,
        ) {
            assert!(side(name) == us && threats(threat, &grid, us)[0].0 == on_top);
            let best = self
                .at
                .solver
                .analyze(&self.at.board())
                .unwrap()
                .best_columns()
                .next()
                .unwrap();
            let line = self
                .at
                .solver
                .best_line(&self.at.play(best.index()).board())
                .unwrap();
            let last_turn = (line[..line.len() - 2].iter())
                .fold(grid.play(best.index()), |g, c| g.play(c.index()));
            assert!(last_turn.wins(us, 2, &[]) && !last_turn.wins(us, 2, &[on_top]));
        } else if let Some([name, list, how]) = read("_'s threats? at _ then wins? _", text) {
            next.check_foreseen(side(name), list, how);
        } else if let Some([them, taken, line]) = read("_ then took _, for the four _", text) {
            self.check_reply(them, taken);
            assert!(
                four(line).contains(&cell(taken))
                    && self.ending.unwrap().fours.contains(&four(line))
            );
        } else if let Some([them, taken, threat]) =
            read("_ then took _, which made the threat at _", text)
        {
            self.check_reply(them, taken);
            let has_it = |grid: &Grid| grid.threatens(1 - us, cell(threat), &[]);
            assert!(!has_it(&child) && has_it(&child.play(cell(taken).0)));
            assert!(self.ending.unwrap().named.contains(&cell(threat)));
        } else if let Some([them]) = read("In the game, _ won in another way", text) {
            assert!(
                side(them) != us
                    && !self
                        .finish
                        .iter()
                        .any(|c| self.ending.unwrap().named.contains(c))
            );
        } else if let Some([]) = read("Nothing short shows why", text) {
            let is_near =
                |line: &Line| line.winner() == Some(line.grid().mover()) && line.distance() <= 4;
            assert!(!is_near(&self.at) && !is_near(&next));
        } else if let Some([]) = read("It blocks a four(, but that is not enough)?", text) {
            assert!(grid.fours(1 - us).contains(&grid.landing(self.played)));
        } else {
            return false;
        }
        true
    }

    /// Checks that the very next move of the game took this cell, and kept the win.
    fn check_reply(&mut self, them: &str, taken: &str) {
        let (next, reply) = (
            self.at.play(self.played),
            self.game.moves[self.at.moves.len() + 1],
        );
        assert_eq!(
            (next.grid().landing(reply), next.play(reply).winner()),
            (cell(taken), Some(side(them)))
        );
        self.handed.push(cell(taken));
    }

    /// Checks `text` if it says what a better move does.
    fn remedy(&mut self, text: &str) -> bool {
        let (grid, us) = (self.at.grid(), self.at.grid().mover());
        if let Some([list, result]) =
            read("(Only column|Columns) _(, the centre,)? keeps? the _", text)
        {
            let columns = list
                .split([' ', ','])
                .filter_map(|word| word.parse::<usize>().ok());
            assert_eq!(Vec::from_iter(columns.map(|c| c - 1)), self.at.keepers());
            self.check_result(result);
            return true;
        }
        let Some([column, rest]) = read("Column _ _", text) else {
            return false;
        };
        let (column, worse) = (number(column) - 1, self.at.play(self.played));
        let (better, landing) = (self.at.play(column), grid.landing(column));
        assert!(
            better.score().value() < worse.score().value() && better.winner() == self.at.winner()
        );

        let does = if let Some([does, result]) = read("_, and keeps the _", rest) {
            self.check_result(result);
            does
        } else if let Some([does, them, long, short]) = read(
            "(holds out longer|_), and _ then needs _ moves to win, not _",
            rest,
        ) {
            assert_eq!(better.winner(), Some(side(them)));
            assert_eq!(
                [better.distance(), worse.distance()],
                [long, short].map(number)
            );
            does
        } else if let Some([name, list, how]) =
            read("(gives _ the|keeps .'s) threats? at _, which wins? _", rest)
        {
            better.check_foreseen(us, list, how);
            let is_new = |t: &(Cell, _, _)| !grid.threatens(us, t.0, &[]);
            assert_eq!(
                threats(list, &better.grid(), us).iter().any(is_new),
                !name.is_empty()
            );
            ""
        } else {
            self.at.check_deed(column, rest);
            ""
        };
        if let Some([taken, line]) = read("takes _, which breaks _", does) {
            assert!(cell(taken) == landing && four(line).contains(&landing));
            assert!(four(line).iter().all(|&cell| grid.get(cell) != Some(us)));
            assert!(self.finish.iter().any(|cell| four(line).contains(cell)));
        } else if let Some([taken]) = read("(takes|blocks) _( first)?", does) {
            assert!(cell(taken) == landing && self.handed.contains(&landing));
        } else if let Some([kept]) = read("leaves _ out of reach", does) {
            assert!(worse.grid().playable().contains(&cell(kept)));
            assert!(!better.grid().playable().contains(&cell(kept)));
        } else {
            assert_eq!(does, "");
        }
        true
    }
}
