//! The lesson of a game: the move to learn from, beside a better one, and what differs.

use connect4_core::Cells;
use connect4_solver::{Mistake, Quality, Reason, Review, ReviewedMove};
use game_text::{Palette, Tone, counted, wrap};

use crate::mistakes::{self, overlooked};
use crate::phrases::{quality, side};
use crate::{key_cell, summary};

/// The lines that a screen of 24 has left beside a game's last board, its result and a prompt.
const MAX_LINES: usize = 14;
/// The fewest moves by which a defence must hasten a loss to be worth a word.
const MIN_HASTE: i8 = 3;

/// The lesson of `review`, above its board. What comes second is left out where there is no room.
pub fn screen(review: &Review, palette: Palette) -> String {
    let title = palette.paint(Tone::Strong, "Lesson:");
    let prose = format!("{title} {}", sentences(review, palette));
    let Some(picture) = review.lesson().map(mistakes::picture) else {
        return wrap(&prose);
    };
    let noted = picture.clone().with_notes(notes(review, palette));
    let mut screens = [noted.under(&prose, palette), picture.under(&prose, palette)].into_iter();
    (screens.find(|screen| screen.lines().count() <= MAX_LINES))
        .unwrap_or_else(|| picture.under(&format!("{title} {}", gist(review, palette)), palette))
}

/// The lesson of `review` and how the game went on, in words that follow "Lesson:".
pub(crate) fn sentences(review: &Review, palette: Palette) -> String {
    let story = review
        .lesson()
        .and_then(|lesson| story(review, lesson, palette));
    gist(review, palette) + &story.map_or(String::new(), |story| format!(" {story}"))
}

/// The lesson alone.
fn gist(review: &Review, palette: Palette) -> String {
    let Some(lesson) = review.lesson() else {
        return faultless(review, palette);
    };
    let (turn, us) = (&lesson.turn, side(review.learner(), palette));
    let (number, played) = (turn.number(), turn.played());
    let deed = match turn.quality() {
        Quality::ThrewWin | Quality::ThrewDraw => format!(" and {}", quality(turn).1),
        Quality::FasterLoss => format!(
            ", in a position that was already lost with best play, in {}",
            counted(
                turn.score_before().moves_to_win().unwrap_or(0).into(),
                "move"
            )
        ),
        Quality::SlowerWin | Quality::Best => ", which still wins".to_owned(),
    };
    let opening = format!("at move {number}, {us} played column {played}{deed}.");
    [
        vec![opening, mistakes::difference(lesson, palette)],
        sequel(review, lesson, palette),
    ]
    .concat()
    .join(" ")
}

/// What comes second to the lesson of `review`.
pub(crate) fn notes(review: &Review, palette: Palette) -> Vec<String> {
    let is_other = |other: &&Mistake| {
        other.turn.side() == review.learner()
            && review
                .lesson()
                .is_none_or(|lesson| lesson.turn != other.turn)
    };
    let second = review.mistakes().iter().rfind(is_other).map(|mistake| {
        format!(
            "Also, at move {}, {}.",
            mistake.turn.number(),
            overlooked(mistake, palette)
        )
    });
    second.into_iter().collect()
}

/// What there is to say to a learner who made no mistake.
fn faultless(review: &Review, palette: Palette) -> String {
    let [us, them] = [review.learner(), !review.learner()].map(|s| side(s, palette));
    let Some(first) = review.moves().first() else {
        return "there are no moves to review.".to_owned();
    };
    let mut text = format!("{us} threw nothing away, and overlooked no short tactic. ");
    text += &match (review.turning_point(), first.score_before().winner()) {
        (Some(turn), _) => format!(
            "The game turned at move {}, where {them} played {} and {}.",
            turn.number(),
            turn.played(),
            quality(turn).1
        ),
        (None, Some(winner)) if winner == review.learner() => {
            format!("{us} has kept the win from the start.")
        }
        (None, Some(_)) if first.board_before().ply() == 0 => format!(
            "The side that moves first can always force a win, and {them} never let it slip."
        ),
        (None, Some(_)) => format!("{them} had the win from the start, and never let it slip."),
        (None, None) => "It has been a draw with best play all along.".to_owned(),
    };
    if has_lost(review) {
        let story =
            summary::how_built(review, palette).map(|built| format!("In the game, {them} {built}"));
        for sentence in [story, weakest_defence(review, palette)] {
            text.extend(sentence.map(|sentence| format!(" {sentence}")));
        }
    }
    text
}

/// The learner's move that hastened its loss most, if any did by several moves.
fn weakest_defence(review: &Review, palette: Palette) -> Option<String> {
    let cost = |turn: &&ReviewedMove| turn.score_before().value() - turn.score().value();
    let own = review
        .moves()
        .iter()
        .filter(|turn| turn.side() == review.learner());
    let turn = own
        .max_by_key(cost)
        .filter(|turn| cost(turn) >= MIN_HASTE)?;
    Some(format!(
        "{}'s weakest defence was column {} at move {}: it loses in {}, and {} holds out for {}.",
        side(turn.side(), palette),
        turn.played(),
        turn.number(),
        counted(turn.score().moves_to_win()?.into(), "move"),
        turn.better()?,
        turn.score_before().moves_to_win()?,
    ))
}

/// What came of the `lesson` in the game, unless the lesson has said it all.
fn sequel(review: &Review, lesson: &Mistake, palette: Palette) -> Vec<String> {
    let (turn, them) = (&lesson.turn, side(!lesson.turn.side(), palette));
    let mut sentences =
        Vec::from_iter(was_missed(review, lesson).then(|| format!("{them} missed that.")));
    if let Some(last) = review
        .turning_point()
        .filter(|last| last.side() == turn.side() && *last != turn)
    {
        let when = if last.number() < turn.number() {
            "In theory the game had turned"
        } else {
            "The game turned later,"
        };
        sentences.push(format!(
            "{when} at move {}, which {}.",
            last.number(),
            quality(last).1
        ));
    }
    sentences
}

/// Whether the `lesson` allowed a tactic that the next move did not start.
fn was_missed(review: &Review, lesson: &Mistake) -> bool {
    let mut later = review
        .moves()
        .iter()
        .skip_while(|turn| **turn != lesson.turn)
        .skip(1);
    matches!(lesson.reason, Reason::Loses(_))
        && later.next().is_some_and(|next| next.better().is_some())
}

/// How the game was lost after the `lesson`, unless that was by the lesson's own tactic.
fn story(review: &Review, lesson: &Mistake, palette: Palette) -> Option<String> {
    let (victory, last) = (
        review.victory().filter(|_| has_lost(review))?,
        review.moves().last()?,
    );
    let handed_over = match &lesson.reason {
        Reason::Loses(tactic)
            if tactic.finish.cells() == victory.finish.cells() && !was_missed(review, lesson) =>
        {
            return None;
        }
        Reason::Misses(_) if last.number() == lesson.turn.number() + 1 => return None,
        Reason::GivesKeyCell(key) => key_cell::cells(*key),
        Reason::LeavesBestCell(cell) | Reason::LeavesWinningCell(cell) => Cells::from_iter([*cell]),
        _ => Cells::default(),
    };
    let taken = (handed_over & last.board_before().disc_cells(victory.side)).first();
    Some(format!(
        "In the game, {} {}{}",
        side(victory.side, palette),
        taken.map_or(String::new(), |cell| format!("took {cell}, and ")),
        summary::how_built(review, palette)?
    ))
}

/// Whether the learner lost the game.
fn has_lost(review: &Review) -> bool {
    review
        .victory()
        .is_some_and(|victory| victory.side != review.learner())
}
