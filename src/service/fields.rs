//! A request's fields, taken one by one, so that every refusal names its field.

use std::{num::NonZeroU16, str::FromStr, time::Duration};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Error, Result, Seed, base::Size};

/// The library's messages name options as the program's flags, which a request has as fields.
pub fn naming_fields(message: &str) -> String {
    let mut message = message.to_owned();
    for field in [
        "effort",
        "face_order",
        "faces",
        "max_length",
        "memory",
        "metric",
        "moves",
        "notation",
        "plan",
    ] {
        message =
            message.replace(&format!(" --{}", field.replace('_', "-")), &format!(" `{field}`"));
    }
    message
}

/// A field that is absent or `null` reads as `None`.
pub struct Fields {
    left: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn new(body: Value) -> Result<Self> {
        let Value::Object(mut left) = body else {
            let reason = "the request must be an object with a puzzle and a position";
            return Err(Error::Options(reason.into()));
        };
        left.retain(|_, value| !value.is_null());
        Ok(Self { left, known: Vec::new() })
    }

    /// A text, which is left to be taken later.
    pub fn peek(&self, name: &str) -> Option<&str> {
        self.left.get(name)?.as_str()
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        self.take(name, "a string", Some)
    }

    /// A list of texts, or one alone.
    pub fn texts(&mut self, name: &'static str) -> Result<Vec<String>> {
        let texts = self.take(name, "a string or a list of strings", |given: Value| match given {
            Value::Array(items) => items.iter().map(|it| it.as_str().map(String::from)).collect(),
            _ => Some(vec![given.as_str()?.into()]),
        });
        Ok(texts?.unwrap_or_default())
    }

    pub fn required(&mut self, name: &'static str) -> Result<String> {
        self.text(name)?.ok_or_else(|| Error::Options(format!("the request has no `{name}`")))
    }

    /// One of the library's named values, such as an effort.
    pub fn word<T: FromStr<Err = Error>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.text(name)?.as_deref().map(str::parse).transpose()
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool> {
        Ok(self.take(name, "true or false", Some)?.unwrap_or(false))
    }

    pub fn number(&mut self, name: &'static str) -> Result<Option<u32>> {
        self.take(name, "a whole number from 0 to 2³² − 1", Some)
    }

    pub fn count(&mut self, name: &'static str) -> Result<Option<usize>> {
        self.take(name, "from 1 to 65535", |count: NonZeroU16| Some(count.get().into()))
    }

    pub fn colors(&mut self) -> Result<Option<u8>> {
        self.take("colors", "6 or 12", Some)
    }

    pub fn seconds(&mut self, name: &'static str) -> Result<Option<Duration>> {
        self.take(name, "a number of seconds above zero", |seconds| {
            Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero())
        })
    }

    pub fn size(&mut self, name: &'static str) -> Result<Option<Size>> {
        self.take(name, "a number of bytes, or a string such as \"200M\"", |size: Value| {
            size.as_u64().map(Size).or_else(|| Size::read(size.as_str()?).ok())
        })
    }

    /// A number may come as a string of digits, since JavaScript's hold only 53 bits.
    pub fn seed(&mut self) -> Result<Option<Seed>> {
        let expected = "a whole number from 0 to 2⁶⁴ − 1, or 64 hexadecimal digits";
        self.take("seed", expected, |seed: Value| {
            seed.as_u64().map(Seed::from).or_else(|| seed.as_str()?.parse().ok())
        })
    }

    /// Lets fields pass that make no difference here, so that one body can serve several routes.
    pub fn allow(&mut self, names: &[&str]) {
        self.left.retain(|name, _| !names.contains(&name.as_str()));
    }

    /// Refuses a field that nobody took, since ignoring it would answer another question.
    pub fn finish(mut self) -> Result<()> {
        let Some(name) = self.left.keys().next() else { return Ok(()) };
        self.known.sort_unstable();
        let (name, known) = (name.escape_debug(), self.known.join(", "));
        Err(Error::Options(format!("there is no option `{name}` here: choose from {known}")))
    }

    fn take<Given: DeserializeOwned, T>(
        &mut self,
        name: &'static str,
        expected: &str,
        accept: impl FnOnce(Given) -> Option<T>,
    ) -> Result<Option<T>> {
        self.known.push(name);
        let Some(value) = self.left.remove(name) else { return Ok(None) };
        match Given::deserialize(&value).ok().and_then(accept) {
            None => Err(Error::Options(format!("`{name}` must be {expected}, not {value}"))),
            accepted => Ok(accepted),
        }
    }
}
