//! The rules, which are quick enough for a page's own thread.

use connect4_core::{Board, Column, Convention, Diagnosis, Game, Numbering};
use connect4_words::PositionData;
use serde_json::json;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{self, Result, json, pair, side_number};

/// Reads `text` in any notation, and returns its game in the notation that the other functions
/// take. The other arguments give the convention of `text`.
#[wasm_bindgen]
pub fn read(
    text: &str,
    zero_based: bool,
    first: Option<String>,
    to_move: Option<String>,
) -> Result<String> {
    let mut convention = Convention::default();
    if zero_based {
        convention = convention.with_numbering(Numbering::FromZero);
    }
    if let Some(symbol) = first {
        convention = convention.with_first(symbol.parse()?);
    }
    if let Some(symbol) = to_move {
        convention = convention.with_to_move(symbol.parse()?);
    }
    Ok(convention.read(text).map_err(with_cure)?.to_string())
}

/// The error for a text that is no position, with the change that would make it one.
fn with_cure(Diagnosis { cause, cure, .. }: Diagnosis) -> JsError {
    let advice = match cure {
        Some(cure) if cure.cell_order.is_some() => ": perhaps its rows and columns are exchanged",
        Some(cure) if cure.upside_down => ": perhaps the board is upside down",
        Some(cure) if cure.sides.is_some() => ": check first or toMove",
        Some(_) => ": check zeroBased",
        None => "",
    };
    JsError::new(&format!("{cause}{advice}"))
}

/// The game after `column` is played in `position`.
#[wasm_bindgen]
pub fn play(position: &str, column: usize) -> Result<String> {
    let mut game = convert::game(position)?;
    game.play(convert::column(column)?)?;
    Ok(game.to_string())
}

/// The number of discs in `position`.
#[wasm_bindgen]
pub fn discs(position: &str) -> Result<usize> {
    Ok(convert::board(position)?.ply())
}

/// The cells of `position` as text, without the moves that led there.
#[wasm_bindgen]
pub fn grid(position: &str) -> Result<String> {
    Ok(convert::board(position)?.to_string())
}

/// The threats of both sides in `position`, as JSON.
#[wasm_bindgen]
pub fn threats(position: &str, names: Vec<String>) -> Result<String> {
    let board = convert::board(position)?;
    json(&PositionData::threats_named(&board, pair(&names)))
}

/// The fields of JavaScript's `Board` for `position`, as JSON.
#[wasm_bindgen]
pub fn describe(position: &str) -> Result<String> {
    let game = convert::game(position)?;
    let board = game.board();
    let four = board.winning_line().into_iter().flatten();
    json(&json!({
        "text": game.to_string(),
        "start": Game::starting_at(game.start()).to_string(),
        "moves": Vec::from_iter(game.moves().iter().map(|column| column.index())),
        "cells": cells(&board),
        "legalMoves": Vec::from_iter(board.legal_moves().map(Column::index)),
        "toMove": side_number(board.side_to_move()),
        "winner": board.status().winner().map(side_number),
        "isOver": board.status().is_over(),
        "four": Vec::from_iter(four.map(|cell| cell.to_string())),
    }))
}

/// The rows of `board`, the top one first, with 0 for an empty cell.
fn cells(board: &Board) -> [[usize; 7]; 6] {
    (board.grid()).map(|row| row.map(|disc| disc.map_or(0, side_number)))
}
