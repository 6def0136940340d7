//! Cuts a line into fields, as spreadsheets and people write them.

/// The marks that editors and spreadsheets put around a field.
pub(crate) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// The spreadsheets' error values that do not end in `!` or `?`: mostly `#N/A` in some language.
const PLAIN_ERROR_VALUES: &str =
    "N/A N/B N/D NV I/T Н/Д Δ/Υ YOK HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA";

/// What stands between fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delimiter {
    /// Any space, comma or semicolon, even between quotes.
    Any,
    /// This character, outside the quotes of CSV.
    Only(char),
}

impl Delimiter {
    /// A run of spaces.
    pub(crate) const SPACE: Self = Self::Only(' ');

    /// That of `line`: a tab, a semicolon or a comma, which is likeliest to be text, or else a space.
    pub(crate) fn of(line: &str) -> Self {
        let has = |&c: &char| line.split('"').step_by(2).any(|part| part.contains(c));
        Self::Only(['\t', ';', ','].into_iter().find(has).unwrap_or(' '))
    }

    /// The fields of `line`, without the space and the quotes around them.
    pub(crate) fn split(self, line: &str) -> Vec<&str> {
        self.scan(line).0
    }

    /// Whether `line` ends inside a quoted field.
    pub(crate) fn leaves_quote_open(self, line: &str) -> bool {
        line.contains('"') && self.scan(line).1
    }

    /// The fields of `line`, and whether its last quote is open.
    fn scan(self, line: &str) -> (Vec<&str>, bool) {
        // A quote opens at the start of a field, or just after another, which it doubles.
        let (mut is_quoted, mut may_open) = (false, true);
        let ends_field = |c: char| {
            let Self::Only(delimiter) = self else {
                return is_separator(c);
            };
            if c == '"' && (is_quoted || may_open) {
                (is_quoted, may_open) = (!is_quoted, true);
            } else {
                may_open = c == delimiter || may_open && c == ' ';
            }
            c == delimiter && !is_quoted
        };
        let keeps_empty = !matches!(self, Self::Any | Self::SPACE);
        let fields = (line.trim_matches(' ').split(ends_field))
            .map(|field| field.trim().trim_matches(QUOTES).trim())
            .enumerate()
            .filter(|&(index, field)| keeps_empty || index == 0 || !field.is_empty());
        (fields.map(|(_, field)| field).collect(), is_quoted)
    }
}

/// Whether `c` ends a field of [`Delimiter::Any`].
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Whether `c` stands around or between fields.
pub(crate) fn is_framing(c: char) -> bool {
    is_separator(c) || QUOTES.contains(&c)
}

/// Whether `field` is what a spreadsheet writes for a failed formula, in any language.
pub(crate) fn is_error_value(field: &str) -> bool {
    field.strip_prefix('#').is_some_and(|name| {
        let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
        is_capitals && name.ends_with(['!', '?'])
            || PLAIN_ERROR_VALUES.split(' ').any(|v| v == name)
    })
}

/// Whether `field` is what a program writes for a missing value.
pub(crate) fn is_missing(field: &str) -> bool {
    (["na", "n/a", "nan", "null", "none"].iter()).any(|word| field.eq_ignore_ascii_case(word))
}
