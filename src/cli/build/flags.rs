//! The flags that overrule `erstwhile.toml`.

use std::{io, path::PathBuf};

use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

use crate::{
    builder::{Columns, Settings},
    readers::{Role, dates::DayOrder},
    text::Language,
};

#[derive(clap::Args)]
pub struct Flags {
    /// The column that holds the text. Give it again to join several.
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    text: Vec<String>,
    /// The column that holds the date.
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    date: Vec<String>,
    /// The column for another role, as in author=Sender; author= publishes none. The roles are
    /// title, author, id, description, file, date_end, month, day, source, url, valid_to, image,
    /// credit and rights.
    #[arg(long, value_name = "ROLE=NAME", value_parser = role_and_name, help_heading = "Reading")]
    column: Vec<(Role, String)>,
    /// A further column to publish, which visitors can filter by.
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    field: Vec<String>,
    /// How to read 3/5/2021, where the other dates do not show it.
    #[arg(long, value_name = "ORDER", help_heading = "Reading")]
    day_order: Option<DayOrder>,
    /// Leave out broken rows and files, and list them, instead of failing.
    #[arg(long, help_heading = "Reading")]
    skip_broken: bool,
    /// The language of the texts: en, de, fr, es, nl or it [default: en].
    #[arg(long, value_name = "CODE", value_parser = named::<Language>, help_heading = "Reading")]
    language: Option<Language>,

    /// Leave out the built-in table of well-known renamings.
    #[arg(long, help_heading = "Names")]
    no_gazetteer: bool,
    /// A table of names to confirm, add or forbid, as `erstwhile export names` writes it.
    #[arg(long, value_name = "CSV", help_heading = "Names")]
    names: Option<PathBuf>,
    /// What visitors searched for, with the columns query and date.
    #[arg(long, value_name = "CSV", help_heading = "Names")]
    query_log: Option<PathBuf>,

    /// The archive's name.
    #[arg(long, help_heading = "The site")]
    title: Option<String>,
    /// A sentence or two for the home page.
    #[arg(long, value_name = "TEXT", help_heading = "The site")]
    description: Option<String>,
    /// Add the view "Your archive", in which visitors build a site of their own files.
    #[arg(long, help_heading = "The site")]
    builder: bool,
    /// Start as a kiosk, without ?kiosk in the address.
    #[arg(long, help_heading = "The site")]
    kiosk: bool,
}

impl Flags {
    pub fn overrule(&self, settings: &mut Settings) -> io::Result<()> {
        let texts = self.text.iter().map(|name| (Role::Text, name));
        let dates = self.date.iter().map(|name| (Role::Date, name));
        let named: Vec<_> = texts
            .chain(dates)
            .chain(self.column.iter().map(|(role, name)| (*role, name)))
            .collect();
        for (role, _) in &named {
            let names = named.iter().filter(|other| other.0 == *role).map(|other| other.1.clone());
            settings.columns.insert(*role, Columns(names.collect()));
        }
        settings.fields.extend(self.field.iter().cloned());
        settings.day_order = self.day_order.or(settings.day_order);
        settings.language = self.language.unwrap_or(settings.language);
        settings.title = self.title.clone().or(settings.title.take());
        self.description
            .as_ref()
            .inspect(|description| settings.description.clone_from(description));
        settings.skip_broken |= self.skip_broken;
        settings.no_gazetteer |= self.no_gazetteer;
        settings.builder |= self.builder;
        settings.kiosk.enabled |= self.kiosk;
        // Paths in settings start from their file, and those in flags from here.
        for (flag, setting) in
            [(&self.names, &mut settings.names), (&self.query_log, &mut settings.query_log)]
        {
            *setting = flag.as_ref().map(std::path::absolute).transpose()?.or(setting.take());
        }
        Ok(())
    }
}

/// The value that has this name in settings.
fn named<T: for<'de> Deserialize<'de>>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

fn role_and_name(flag: &str) -> Result<(Role, String), String> {
    let (role, name) = flag.split_once('=').ok_or("expected ROLE=NAME, as in author=Sender")?;
    Ok((named(role).map_err(|error| error.to_string())?, name.to_owned()))
}
