//! How do a curator's files and settings become a site?
//!
//! The command line and the browser both come this way, and so make the same site of the same files.

mod companions;
mod histogram;
mod remarks;
mod settings;

use std::io;

pub use histogram::documents_by_period;
pub use remarks::{Remark, remarks};
pub use settings::{Columns, Settings};

use crate::{
    archive::{self, BuildError, Built, Progress, Stage},
    readers::{self, Failure, Input, Problem, Reading, Report},
    site::{Presentation, Site, Store},
};
use companions::Companions;

/// Files of texts, and what a curator says about them.
pub struct Plan {
    /// The settings, which may still be changed.
    pub settings: Settings,
    /// The file that they came from.
    pub settings_file: Option<Input>,
    inputs: Vec<Input>,
}

/// Documents that are ready to be built.
pub struct Prepared {
    /// The documents, and the account of their reading.
    pub reading: Reading,
    /// Why no site should be made of them, if anything.
    pub failure: Option<Failure>,
    options: archive::Options,
    presentation: Presentation,
    logo: Option<(String, Vec<u8>)>,
}

/// A site that lacks only the app.
pub struct Made {
    /// Its pack.
    pub built: Built,
    /// How it presents itself.
    pub presentation: Presentation,
    /// The account of its documents.
    pub report: Report,
}

/// Why no site was made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The settings, or a file that they name, cannot be used.
    #[error("{0}")]
    Settings(Problem),
    /// The texts cannot be read.
    #[error(transparent)]
    Reading(#[from] Failure),
    /// The pack cannot be built.
    #[error(transparent)]
    Building(#[from] BuildError),
    /// An image cannot be written.
    #[error("an image cannot be written: {0}")]
    Image(#[from] io::Error),
}

impl Plan {
    /// The settings come from `settings_file`, or else from an `erstwhile.toml` among the inputs.
    pub fn new(inputs: Vec<Input>, settings_file: Option<Input>) -> Result<Plan, Error> {
        let inputs = readers::unzip(inputs).into_iter();
        let (found, inputs): (Vec<_>, _) =
            inputs.partition(|input| input.file_name() == Settings::FILE_NAME);
        let mut plan = Plan { settings: Settings::default(), settings_file: None, inputs };
        let outermost = found.into_iter().min_by_key(|input| input.name().len());
        settings_file.or(outermost).map_or(Ok(()), |file| plan.take_settings(file))?;
        Ok(plan)
    }

    /// Replaces the settings by those in a file.
    pub fn take_settings(&mut self, file: Input) -> Result<(), Error> {
        self.settings = Settings::read(&file).map_err(Error::Settings)?;
        self.settings_file = Some(file);
        Ok(())
    }

    /// The bytes that [`Plan::prepare`] will tell its progress of, at most.
    pub fn size(&self) -> u64 {
        self.inputs.iter().map(Input::size).sum()
    }

    /// Reads the files that the settings name, and then all the others as texts.
    pub fn prepare(&self, progress: readers::Progress) -> Result<Prepared, Error> {
        let mut companions =
            Companions { texts: self.inputs.clone(), settings_file: self.settings_file.as_ref() };
        let (options, presentation, logo) =
            companions.read(&self.settings).map_err(Error::Settings)?;
        let (reading, failure) =
            readers::survey(companions.texts, &self.settings.reading(), progress);
        Ok(Prepared { reading, failure, options, presentation, logo })
    }
}

impl Prepared {
    /// Writes the images and the pack into a site.
    pub fn build(
        mut self,
        site: &Site<impl Store>,
        progress: &dyn Progress,
    ) -> Result<Made, Error> {
        self.failure.map_or(Ok(()), Err)?;
        if self.reading.has_pictures() {
            progress.stage(Stage { name: "Resizing images", done: 0.0 });
            self.reading.bundle_pictures(&|name, bytes| site.add_file(name, bytes))?;
        }
        self.presentation.logo =
            self.logo.map(|(name, bytes)| site.add_file(&name, &bytes)).transpose()?;
        let built = archive::build(self.reading.documents, &self.options, site, progress)?;
        Ok(Made { built, presentation: self.presentation, report: self.reading.report })
    }
}
