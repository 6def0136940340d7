//! The lesson of a game: the move to learn from, beside a better one, and what differs.

use connect4_core::{Cells, Column};
use connect4_solver::{Cause, Debrief, Finish, Grade, KeyMove, Mistake, Oversight, Verdict};

use super::picture::{Mark, Picture};
use super::{plans, tactics};
use crate::connect4::words::{keepers, outlook, side, threats, verdict};
use crate::text::listed;
use crate::{Console, Result, Tone};

/// The most better moves that are worth naming.
const MAX_NAMED: usize = 3;

/// Says the lesson of `debrief`, and draws its board with whatever comes second beside it.
pub(super) fn print(debrief: &Debrief, console: &mut Console<'_>) -> Result<()> {
    let title = console.paint(Tone::Strong, "Lesson:");
    let Some(key) = &debrief.key_move else {
        return console.say(format_args!("{title} {}", faultless(debrief, console)));
    };
    let (turn, us) = (&key.turn, side(debrief.learner, console));
    let (number, played) = (turn.number(), turn.played());
    let deed = match turn.grade() {
        Grade::ThrewWin | Grade::ThrewDraw => format!(" and {}", verdict(turn).1),
        Grade::FasterLoss => ", in a position that was already lost with best play".to_owned(),
        Grade::SlowerWin | Grade::Best => ", which still wins".to_owned(),
    };
    console.say(format_args!(
        "{title} at move {number}, {us} played column {played}{deed}. {}",
        difference(key, console)
    ))?;
    let left = debrief.left_repertoire.map(|(turn, column)| {
        format!(
            "X left the repertoire of proj2 learn at move {}, where column {column} wins.",
            turn.number()
        )
    });
    let second = (debrief.other_mistake.as_ref()).map(|mistake| {
        format!(
            "Also, at move {}, {}.",
            mistake.turn.number(),
            overlooked(mistake, console)
        )
    });
    picture(key)
        .with_notes(left.into_iter().chain(second))
        .draw(console)
}

/// What there is to say to a learner who made no mistake.
fn faultless(debrief: &Debrief, console: &Console<'_>) -> String {
    let (us, them) = (
        side(debrief.learner, console),
        side(!debrief.learner, console),
    );
    let review = &debrief.lesson.review;
    let at_first = review
        .moves()
        .first()
        .and_then(|turn| turn.score_before().winner());
    let story = match (review.turning_point(), at_first) {
        (Some(turn), _) => format!(
            "The game turned at move {}, where {them} played {} and {}.",
            turn.number(),
            turn.played(),
            verdict(turn).1
        ),
        (None, Some(winner)) if winner == debrief.learner => {
            format!("{us} has kept the win from the start.")
        }
        (None, Some(_)) => format!(
            "{them} had the win from the start, and made no slip to wait for. To have a chance, take {them}'s side."
        ),
        (None, None) => "It has been a draw with best play all along.".to_owned(),
    };
    format!("{us} threw nothing away, and overlooked no short tactic. {story}")
}

/// What the move of `key` did, and what a better one does.
fn difference(key: &KeyMove, console: &Console<'_>) -> String {
    let (turn, result) = (&key.turn, key.turn.score_before().verdict());
    let (us, them) = (side(turn.side(), console), side(!turn.side(), console));
    let better = listed(key.better.clone(), "or");
    let instead = match result {
        Verdict::Loss if key.better.len() > MAX_NAMED => {
            "Most other moves hold out longer.".to_owned()
        }
        Verdict::Loss => format!("With {better}, {us} holds out longer."),
        _ => format!("With {better}, {us} keeps the {result}."),
    };
    let answer = key.reply.map_or(String::new(), |reply| {
        let outlook = outlook(turn.score_after(), console);
        format!("{them} can answer {reply}, and with best play {outlook}. ")
    });
    match &key.cause {
        Cause::Tactic(Oversight::MissedWin(attack)) => {
            let open = turn.board_after().winning_moves(!turn.side());
            let cost = match open.is_empty() {
                true => String::new(),
                false => format!("That left {them} a four in column {}. ", listed(open, "or")),
            };
            let (first, deed) = (attack.line[0], tactics::deed(attack, console));
            format!(
                "{cost}The better move is {first}, which {deed}. Look for a win of your own first."
            )
        }
        Cause::Tactic(Oversight::NoBlock(cell)) => format!(
            "That left {them} a four at {cell}. {instead} Before each move, look for a three that needs blocking."
        ),
        Cause::Tactic(Oversight::PlayedUnder(cell)) => format!(
            "That let {them} connect four on top, at {cell}. {instead} Look at the cell above the one you fill."
        ),
        Cause::Tactic(Oversight::Allowed(attack)) => format!(
            "That let {them} play {}, which {}. {instead} Ask what threats the reply can make.",
            attack.line[0],
            tactics::deed(attack, console)
        ),
        Cause::MissedPlan(plan) if result == Verdict::Draw => format!(
            "{answer}With {better}, {us} holds the draw by a plan, and never runs out of safe moves: {}.",
            plans::rule(plan)
        ),
        Cause::MissedPlan(plan) => format!(
            "With {better}, {us} {} by a plan: {}. {}",
            plans::aim(plan),
            plans::rule(plan),
            plans::ending(plan, console)
        ),
        Cause::AllowedPlan(plan) => format!(
            "That let {them} start a plan that {}{}. {} {instead}",
            plans::aim(plan),
            plan.column()
                .map_or(String::new(), |first| format!(", with {first}")),
            plans::ending(plan, console)
        ),
        Cause::WastedThreat(cell) => format!(
            "That is just under {us}'s own threat at {}, so {them} can block it. {instead} \
             Leave the cell under your threat to the other side.",
            threats(Cells::from_iter([*cell]))
        ),
        Cause::Deep => format!(
            "{answer}No short tactic or plan shows why, so this is a position to remember: {}.",
            keepers(&key.better, result),
        ),
        _ => instead,
    }
}

/// The board before the move of `key`, with that move, the better ones, and what differs.
fn picture(key: &KeyMove) -> Picture {
    let (before, after) = (key.turn.board_before(), key.turn.board_after());
    let (us, played) = (key.turn.side(), key.turn.played());
    let better = |picture: Picture| {
        let meaning = if key.better.len() == 1 {
            "the better move"
        } else {
            "better moves"
        };
        picture.marking_moves(key.better.clone(), Mark::Good(meaning))
    };
    let picture = Picture::new(before, None).marking_moves([played], Mark::Played);
    match &key.cause {
        Cause::Tactic(Oversight::MissedWin(attack)) if attack.line.len() > 1 => {
            let line = Picture::new(before, None).with_line(
                before,
                &attack.line,
                us,
                attack.finish.cells(),
            );
            line.marking_moves([played], Mark::Played)
                .with_threats(&before)
        }
        Cause::Tactic(Oversight::MissedWin(attack)) => {
            let picture = picture.marking_moves([attack.line[0]], Mark::Good("the better move"));
            picture
                .marking(attack.finish.cells(), Mark::Threat(us))
                .after("<+>")
                .with_threats(&before)
        }
        Cause::Tactic(Oversight::Allowed(attack)) => {
            let line = picture.with_line(after, &attack.line, !us, attack.finish.cells());
            better(line)
                .with_threats(&before)
                .with_notes(forestalled(key, attack.line[0]))
        }
        Cause::MissedPlan(plan) => {
            plans::marked(better(picture), plan, &plan.board_after()).after("<+>")
        }
        Cause::AllowedPlan(plan) => {
            let reply = plan.column().and_then(|column| after.landing(column));
            let goals = plan.finish().map(Finish::cells).unwrap_or_default();
            (better(picture.marking(reply, Mark::Step(1, !us))).marking(goals, Mark::Goal(!us)))
                .with_threats(&before)
                .with_notes(plan.column().and_then(|column| forestalled(key, column)))
        }
        _ => better(picture).with_threats(&before),
    }
}

/// A note that a better move takes the cell of the `reply`, if one does: the reply's mark hides it.
fn forestalled(key: &KeyMove, reply: Column) -> Option<String> {
    let is_same_cell = key.better.contains(reply) && reply != key.turn.played();
    is_same_cell.then(|| format!("The better move {reply} takes the cell of <1> first."))
}

/// What `mistake` overlooked, in one clause.
pub(super) fn overlooked(mistake: &Mistake, console: &Console<'_>) -> String {
    let turn = &mistake.turn;
    let [us, them] = [turn.side(), !turn.side()].map(|player| side(player, console));
    let remedies = listed(mistake.remedies.clone(), "or");
    match &mistake.oversight {
        Oversight::MissedWin(attack) => {
            format!("{us} missed {} with {remedies}", tactics::name(attack))
        }
        Oversight::NoBlock(threat) => {
            format!("{us} failed to block a four in column {}", threat.column)
        }
        Oversight::PlayedUnder(threat) => format!("{us} played under {them}'s threat at {threat}"),
        Oversight::Allowed(attack) if mistake.remedies.len() > MAX_NAMED => {
            format!(
                "{us} allowed {}, starting with {them}\u{A0}{}",
                tactics::name(attack),
                attack.line[0]
            )
        }
        Oversight::Allowed(attack) => format!(
            "{us} allowed {}, which {remedies} would have {}",
            tactics::name(attack),
            if attack.is_only_delayed(turn.score_before()) {
                "delayed"
            } else {
                "stopped"
            }
        ),
        _ => format!("{us} should have played {remedies}"),
    }
}
