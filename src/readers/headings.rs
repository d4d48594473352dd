//! The columns of one file, and the cells of one row by their roles.

use rustc_hash::FxHashMap;

use super::{
    Column, Options, Role,
    columns::{roles_of, same_name},
    tidy,
};

/// The rank of what a format knows by itself, which any column of that role overrules.
const FACT: usize = usize::MAX;
/// Longer values are prose, not names or keywords.
pub const LONGEST_KEYWORD: usize = 80;
const EXAMPLE_LETTERS: usize = 80;

/// The columns met so far, and what they have been used for.
#[derive(Default)]
pub struct Headings {
    headings: Vec<Heading>,
    numbers: FxHashMap<(String, Option<Role>), usize>,
}

struct Heading {
    column: Column,
    roles: Vec<(Role, usize)>,
    /// Its place among the further fields to publish.
    field: Option<usize>,
}

/// The cells of a row that are not blank.
pub struct Cells<'a> {
    headings: &'a mut [Heading],
    cells: Vec<(usize, String)>,
    /// Whether the row has a column for text, even a blank one.
    pub has_text_column: bool,
}

impl Headings {
    /// Files the cells and facts of a row under their columns.
    pub fn sort(
        &mut self,
        named: Vec<(String, String)>,
        facts: Vec<(Role, String)>,
        options: &Options,
    ) -> Cells<'_> {
        let facts = facts
            .into_iter()
            .filter(|(role, _)| options.columns.get(role).is_none_or(|named| !named.is_empty()));
        let facts = facts.map(|(role, value)| ((role.name().to_owned(), Some(role)), value));
        let named = named.into_iter().map(|(name, value)| ((name, None), value));
        let mut cells: Vec<_> =
            named.chain(facts).map(|(key, value)| (self.number(key, options), value)).collect();
        let has_text_column = cells
            .iter()
            .any(|(at, _)| self.headings[*at].roles.iter().any(|(role, _)| role.gives_text()));
        cells.retain(|(_, value)| !value.trim().is_empty());
        for (heading, value) in &cells {
            let example = &mut self.headings[*heading].column.example;
            if example.is_empty() {
                example.extend(value.trim().chars().take(EXAMPLE_LETTERS));
            }
        }
        Cells { headings: &mut self.headings, cells, has_text_column }
    }

    pub fn into_columns(self) -> impl Iterator<Item = Column> {
        self.headings.into_iter().map(|heading| heading.column)
    }

    fn number(&mut self, key: (String, Option<Role>), options: &Options) -> usize {
        *self.numbers.entry(key).or_insert_with_key(|(name, fact)| {
            let roles = fact.map_or_else(|| roles_of(name, options), |role| vec![(role, FACT)]);
            let field = options.fields.iter().position(|field| same_name(field, name));
            let column = Column {
                name: name.clone(),
                role: None,
                published: field.is_some(),
                is_fixed: fact.is_some(),
                example: String::new(),
            };
            self.headings.push(Heading { column, roles, field });
            self.headings.len() - 1
        })
    }
}

impl Cells<'_> {
    /// The cells that could fill a role, best first.
    pub fn candidates(&self, role: Role) -> Vec<usize> {
        let rank =
            |at: usize| self.headings[self.cells[at].0].roles.iter().find(|one| one.0 == role);
        let mut ranked: Vec<_> =
            (0..self.cells.len()).filter_map(|at| Some((rank(at)?.1, at))).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, at)| at).collect()
    }

    pub fn value(&self, cell: usize) -> &str {
        self.cells[cell].1.trim()
    }

    pub fn name(&self, cell: usize) -> &str {
        &self.headings[self.cells[cell].0].column.name
    }

    /// Records what a cell's column is used for.
    pub fn mark(&mut self, cell: usize, role: Role) {
        let column = &mut self.headings[self.cells[cell].0].column;
        column.role = column.role.or(Some(role));
        column.published |= role != Role::Source;
    }

    /// Uses the best cell for a role.
    pub fn best(&mut self, role: Role) -> Option<String> {
        let cell = *self.candidates(role).first()?;
        self.mark(cell, role);
        Some(self.value(cell).to_owned())
    }

    /// Uses a cell without copying it, and leaves it blank.
    pub fn take(&mut self, cell: usize, role: Role) -> String {
        self.mark(cell, role);
        std::mem::take(&mut self.cells[cell].1)
    }

    /// Uses the cell of a named column as part of a link.
    pub fn for_link(&mut self, name: &str) -> Option<&str> {
        let cell = (0..self.cells.len()).find(|&cell| same_name(self.name(cell), name))?;
        self.mark(cell, Role::Url);
        Some(self.value(cell))
    }

    /// The further fields to publish, under the names and in the order that the curator gave.
    /// Catalogues put semicolons or bars between several values of one field.
    pub fn fields(&self, options: &Options) -> Vec<(String, String)> {
        let field = |cell: usize| Some((self.headings[self.cells[cell].0].field?, cell));
        let mut fields: Vec<_> = (0..self.cells.len()).filter_map(field).collect();
        fields.sort_unstable();
        let pairs = |(field, cell): (usize, usize)| {
            let cell = tidy::line(self.value(cell).to_owned());
            let is_list = cell.split([';', '|']).all(|value| value.len() <= LONGEST_KEYWORD);
            let values = cell
                .split(|mark| is_list && matches!(mark, ';' | '|'))
                .map(str::trim)
                .filter(|value| !value.is_empty());
            values
                .map(|value| (options.fields[field].clone(), value.to_owned()))
                .collect::<Vec<_>>()
        };
        fields.into_iter().flat_map(pairs).collect()
    }
}
