//! The engine's text protocol: one line of output for each line of input.

use std::io::{self, BufRead, Read, Write};

use super::session::{Command, LineError, Session};
use crate::{
    ai::Level,
    rules::{
        Cell, CellError,
        general::{Arming, Arsenal, Ping, Weapon},
    },
};

/// The most bytes in a line, not counting its ending.
const LONGEST_LINE: usize = 4096;
const PING: &str = "ping CELL contact, or ping CELL clear";

pub(super) const HELP: &str = "\
Commands, one a line:
  new [salvo] [apart] [unnamed] [again]   Start a game. For weapons, another sea or fleet, add any of
      armed sea=7x8 land=B2,B3 fleet=battleship,cruiser*2,boat
  place                                   Give the engine's own fleet
  fire N                                  Call N cells
  choose [sonar] [torpedo] [strike] ...   Call a cell or a weapon, given each use that is left
  tell H6 miss|hit [SHIP]|sunk SHIP       Answer a shot, or each shot of a torpedo or a strike
  ping E5 contact|clear                   Answer a sonar
  odds                                    Count the fleets that fit, in all and through each cell,
                                          or estimate each chance where there are too many
  incoming H6 A9 ...                      Report the opponent's shots
  reveal A1:A5 C3:F3 J8:J10 E6:G6 A9:B9   Show the opponent's fleet, and end the game";

/// Answers each line of `input` until it ends.
pub fn serve(
    level: Level,
    seed: u64,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut session = Session::new(level, seed);
    while let Some(line) = read_line(input)? {
        let reply = match parse(&line) {
            Ok(None) => continue,
            Ok(Some(command)) => session.obey(command),
            Err(refusal) => Err(refusal),
        };
        match reply {
            Ok(reply) => writeln!(output, "{reply}")?,
            Err(refusal) => {
                // A cause may quote the input, and some readers end a line at a control character.
                let cause = refusal.to_string().replace(char::is_control, "?");
                writeln!(output, "error {cause}")?;
            }
        }
        output.flush()?;
    }
    Ok(())
}

/// The next line without its ending. Of one that is too long, only enough is kept to show that.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let room = LONGEST_LINE + "\r\n".len();
    if input
        .by_ref()
        .take(room as u64)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() == room {
        input.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(line))
}

/// The command on a line, unless the line is blank.
fn parse(line: &[u8]) -> Result<Option<Command>, LineError> {
    if line.len() > LONGEST_LINE {
        return Err(LineError::TooLong);
    }
    let line = str::from_utf8(line).map_err(|_| LineError::NotUtf8)?;
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((name, arguments)) = words.split_first() else {
        return Ok(None);
    };
    let rest = arguments.join(" ");
    Ok(Some(
        match (name.to_ascii_lowercase().as_str(), arguments) {
            ("new", _) => Command::New(rest.parse()?),
            ("place", []) => Command::Place,
            ("place", _) => return Err(LineError::Usage("place, with nothing after it")),
            ("fire", _) => Command::Fire(count(&rest)?),
            ("tell", []) => return Err(LineError::Usage("tell CELL ANSWER, such as tell H6 miss")),
            ("tell", [word, ..]) => {
                cell(word)?;
                Command::Tell(rest.parse()?)
            }
            ("choose", _) => Command::Choose(arsenal(arguments)?),
            ("ping", [centre, heard]) => Command::Ping(
                cell(centre)?,
                Ping::from_word(heard).ok_or(LineError::Usage(PING))?,
            ),
            ("ping", _) => return Err(LineError::Usage(PING)),
            ("odds", []) => Command::Odds,
            ("odds", _) => return Err(LineError::Usage("odds, with nothing after it")),
            ("incoming", []) => {
                return Err(LineError::Usage(
                    "incoming CELL ..., such as incoming H6 A9",
                ));
            }
            ("incoming", _) => Command::Incoming(
                arguments
                    .iter()
                    .copied()
                    .map(cell)
                    .collect::<Result<_, _>>()?,
            ),
            ("reveal", _) => {
                for end in arguments.iter().flat_map(|ship| ship.split(':')) {
                    cell(end)?;
                }
                Command::Reveal(rest)
            }
            _ => return Err(LineError::UnknownCommand((*name).into())),
        },
    ))
}

fn count(text: &str) -> Result<usize, LineError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(LineError::Usage("fire N, where N is a number of shots"));
    }
    // A number too big to hold is refused later, like any other that is too big.
    Ok(text.parse().unwrap_or(usize::MAX))
}

fn arsenal(words: &[&str]) -> Result<Arsenal, LineError> {
    let weapon =
        |&word: &&str| Weapon::from_word(word).ok_or_else(|| LineError::UnknownWeapon(word.into()));
    let arsenal: Arsenal = words.iter().map(weapon).collect::<Result<_, _>>()?;
    let too_many = (arsenal - Arsenal::of_sets(Arming::MOST_SETS))
        .weapons()
        .next();
    too_many.map_or(Ok(arsenal), |weapon| Err(LineError::TooManyUses(weapon)))
}

/// The page forgives spellings such as `6H`. From a program, they are more likely a fault.
fn cell(word: &str) -> Result<Cell, LineError> {
    let parsed = word.parse().and_then(|cell: Cell| {
        [format!("{cell}"), format!("{cell:#}")]
            .contains(&word.to_ascii_uppercase())
            .then_some(cell)
            .ok_or(CellError::Malformed)
    });
    parsed.map_err(|cause| LineError::Cell(word.into(), cause))
}
