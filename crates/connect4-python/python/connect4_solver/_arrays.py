"""Boards from arrays, from nested lists and from the observations of environments."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._encoding import CELLS, DEFAULT, ENCODINGS, PETTINGZOO, UNSAID, Encoding, Reading, Shape


def shape_of(value: Any) -> Shape | None:
    """The shape of an array of numbers, or of nested lists as their first items show it."""
    # The usual forms come first, as this is much of the time that an easy position takes.
    if type(value) is np.ndarray and value.dtype.kind in "biuf":
        return tuple(value.shape)
    if type(value) is list and value and type(value[0]) is int:
        return (len(value),)
    if isinstance(value, (list, tuple)) or (
        isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    ):
        inner = shape_of(value[0]) if len(value) else None
        return None if inner is None else (len(value), *inner)
    if isinstance(value, (int, float, np.bool_, Number)):
        return ()
    # A `Board` has `__array__` too, but must be read as a `Board`.
    if not hasattr(value, "__array__") or hasattr(value, "_position"):
        return None
    array = np.asarray(value)
    if array.dtype.kind == "O" and array.size and isinstance(array.flat[0], Number):
        return array.shape
    return array.shape if array.dtype.kind in "biuf" else None


def as_numbers(value: Any) -> NDArray[Any]:
    """`value`, which has a shape, as an array of real numbers."""
    if type(value) is np.ndarray and value.dtype.kind in "biuf":
        return value
    if is_masked(value):
        raise ValueError("a masked array hides some of its numbers: fill them, as by filled(0)")
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError("the rows of a board must all have the same length") from None
    if array.dtype.kind not in "biuf":
        # An array of objects may hold numbers.
        array = np.asarray(array.tolist())
        if array.dtype.kind not in "biuf":
            raise wrong_type(value)
    return array


def is_masked(value: Any) -> bool:
    """Whether `value` or one of its rows hides a number behind a mask, which `asarray` drops."""
    if isinstance(value, (list, tuple)):
        return bool(value) and not isinstance(value[0], (int, float)) and any(map(is_masked, value))
    return isinstance(value, np.ndarray) and hasattr(value, "mask") and bool(np.any(value.mask))


def wrong_type(value: object) -> TypeError:
    """The error for a `value` that is no kind of position."""
    if isinstance(value, (list, tuple, np.ndarray)):
        return TypeError(
            f"the cells of a board are real numbers, but this {type(value).__name__} holds "
            f"{reprlib.repr(value.tolist() if isinstance(value, np.ndarray) else value)}"
        )
    message = "a position is text, a Board, an array of numbers, an observation or an environment"
    cure = '. Keep moves as text, such as "4453"' if isinstance(value, Number) else ""
    return TypeError(f"{message}, not {type(value).__name__}{cure}")


def wrong_shape(shape: Shape, reading: Reading) -> ValueError:
    """The error for an array whose `shape` is not that of what was expected."""
    shapes = " or ".join(map(str, reading.shapes()))
    subject = "a board" if reading.encoding is None else f'a board in "{reading.encoding}"'
    message = f"{subject} has the shape {shapes}, and this array has {shape}"
    names = [name for name, each in ENCODINGS.items() if each.shape == shape[-3:]]
    if names and names != [reading.encoding] and shape[-3:] not in reading.shapes():
        message += f'. That is a shape of encoding="{names[0]}"'
    elif shape[1:] in reading.shapes():
        message += ". Pass one board, not a batch"
    elif shape[-2:] == (7, 6):
        message += ". Perhaps its rows and columns are exchanged: transpose it"
    elif len(shape) <= 1:
        message += ". For a list of moves, use Board.from_moves"
    else:
        message += ". A batch has one more axis, in front"
    return ValueError(message)


def refuse_planes(boards: Any, shape: Shape) -> None:
    """Raises if what looks like a batch of `boards` may as well be the planes of one."""
    for name, each in ENCODINGS.items():
        if each.shape == shape and all(shape_of(board) == CELLS for board in boards):
            planes = as_numbers(boards)
            marks = planes.sum(axis=0)
            if np.isin(planes, (0, 1)).all() and np.isin(marks, (len(planes) - 2, 1)).all():
                raise ValueError(
                    f'the shape {shape} could be one board or {shape[0]}: pass encoding="{name}" '
                    'for one, or encoding="kaggle" for a batch'
                )


def other_side(items: Iterable[Any]) -> int | None:
    """Whether the boards in `items` write the other side as 2 or as -1, if any board shows it."""
    for item in items:
        cells = item.get("board") if isinstance(item, Mapping) else item
        if shape_of(cells):
            array = np.array(cells, object) if isinstance(cells, Sequence) else np.asarray(cells)
            for number in (2, -1):
                if number in array:
                    return number
    return None


def as_bytes(boards: NDArray[Any]) -> bytes:
    """The numbers of `boards` as Rust takes them: int8, or else float64."""
    return (boards if boards.dtype.char in "b?" else boards.astype(np.float64)).tobytes()


def reader_of(encoding: Encoding, reading: Reading) -> tuple[Encoding, bool, bool, bool]:
    """Rust's `ArrayReader` for an array whose shape is that of `encoding`.

    It is a plain tuple, because a `NamedTuple` makes an easy position take a tenth longer.
    """
    reading.check(encoding)
    is_view = encoding is PETTINGZOO
    if reading.seating != UNSAID:
        encoding = Encoding(encoding.shape, reading.seating, encoding.other)
    is_named = reading.encoding is not None
    is_open = not is_named and reading.seating == UNSAID
    return encoding, is_named, is_view, is_open


def board_key(observation: Mapping[Any, Any]) -> str:
    """The key under which `observation` has its board."""
    for key in ["board", "observation"]:
        if key in observation and not isinstance(observation[key], Mapping):
            return key
    raise TypeError(
        'an observation has its array under "observation" (PettingZoo) or "board" (Kaggle), and '
        f"this {type(observation).__name__} has {reprlib.repr(list(observation))}"
    )


def mover_key(observation: Mapping[Any, Any]) -> str | None:
    """The key under which `observation` tells who is to move, if its discs do not."""
    # In an observation from Kaggle, 1 always began. Its `mark` may be the agent that is waiting.
    is_kaggles = "step" in observation or "remainingOverageTime" in observation
    if "mark" in observation and not is_kaggles:
        return "mark"
    return "action_mask" if "action_mask" in observation else None


def read_observation(observation: Mapping[Any, Any], reading: Reading) -> _native.Position:
    """Reads PettingZoo's or Kaggle's `observation`."""
    board = observation[board_key(observation)]
    if (shape := shape_of(board)) is None:
        raise wrong_type(board)
    if shape not in reading.shapes():
        if shape not in DEFAULT.shapes():
            raise wrong_shape(shape, reading)
        # The observation has its library's own shape, so `encoding=` is for the caller's other boards.
        reading = reading._replace(encoding=None)
    numbers, encoding = as_bytes(as_numbers(board)), reading.shapes()[shape]
    field = mover_key(observation)
    if field == "mark":
        mover = observation["mark"]
        if shape_of(mover) != () or mover not in (1, 2, -1):
            raise ValueError(f"mark must be 1 or 2, not {reprlib.repr(mover)}")
    elif field == "action_mask" and encoding.seating == PETTINGZOO.seating:
        mask = observation["action_mask"]
        if shape_of(mask) != (7,):
            raise ValueError(f"action_mask must have 7 numbers, not {reprlib.repr(mask)}")
        # The board is seen from the agent's side, and only the agent to move has an action.
        mover = 1 if np.any(mask) else 2
    else:
        return _native.Position.read(numbers, reader_of(encoding, reading))
    try:
        seated = encoding._replace(seating=(None, int(mover)))
        is_named, is_view, is_open = False, True, False
        return _native.Position.read(numbers, (seated, is_named, is_view, is_open))
    except ValueError as error:
        message = f"with the mover that its {field} gives, {error}"
    if field == "mark":
        with suppress(ValueError):
            _native.Position.read(numbers, reader_of(encoding, reading))
            message += '. If its agent is not the one to move, pass observation["board"] alone'
    raise ValueError(message)
