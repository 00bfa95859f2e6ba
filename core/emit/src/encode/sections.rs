//! Lets one stream's labels serve several sections. The contents of all but one are parked in streams of their own.

use rustc_hash::FxHashMap;

use super::relax::PieceKind;
use super::stream::{Fixup, FixupKind, LabelData, Mark};
use super::{LabelId, Stream};

/// A datum that holds `to + addend - base`, of two labels in one section that is not its own.
pub(crate) struct Span {
    pub at: LabelId,
    pub to: LabelId,
    pub base: LabelId,
    pub addend: i64,
    pub size: u8,
    pub source: u32,
}

impl Stream {
    /// Trades contents with a parked stream. Labels and symbols stay.
    pub fn exchange(&mut self, parked: &mut Stream) {
        std::mem::swap(&mut self.section, &mut parked.section);
        std::mem::swap(&mut self.align, &mut parked.align);
        std::mem::swap(&mut self.bytes, &mut parked.bytes);
        std::mem::swap(&mut self.fixups, &mut parked.fixups);
        std::mem::swap(&mut self.pieces, &mut parked.pieces);
    }

    /// The section in which a label is placed.
    pub fn section_of(&self, label: LabelId) -> Option<u32> {
        let data = self.labels[label.0 as usize];
        data.mark.map(|_| data.section)
    }

    /// Where one of this stream's labels ended up in `home`, the finished stream of its section.
    pub fn offset_in(&self, label: LabelId, home: &Stream) -> Option<u32> {
        self.labels[label.0 as usize].mark.map(|mark| home.offset_of(mark))
    }

    /// The alignment that directives have asked for.
    pub fn stated_align(&self) -> u32 {
        self.align
    }

    /// Whether all that follows so many bytes and pieces is zeros, and nothing depends on a label.
    pub fn is_zero_after(&self, bytes: usize, pieces: usize) -> bool {
        self.bytes[bytes..].iter().all(|&byte| byte == 0)
            && self.pieces[pieces..].iter().all(|piece| matches!(piece.kind, PieceKind::Align { fill: Some(0), .. }))
            && self.fixups.is_empty()
    }

    /// Adds a relocation at some distance from a label of this section. Gives `None` if there is no such place.
    pub fn relocate(
        &mut self,
        (from, distance): (LabelId, i64),
        number: u32,
        (label, addend): (LabelId, i64),
    ) -> Option<()> {
        let from = self.labels[from.0 as usize].mark.filter(|_| self.section_of(from) == Some(self.section))?;
        let bytes = i32::try_from(distance).ok().and_then(|distance| from.bytes.checked_add_signed(distance))?;
        let (mark, kind) = (Mark { bytes, ..from }, FixupKind::Relocation(number));
        self.fixups.push(Fixup { mark, label, addend, kind, source: self.source });
        Some(())
    }

    /// Removes the data that must wait until another section is finished.
    pub fn take_spans(&mut self, spans: &mut Vec<Span>) {
        for fixup in std::mem::take(&mut self.fixups) {
            match (fixup.kind, self.section_of(fixup.label)) {
                (FixupKind::Distance { base, size }, Some(home))
                    if home != self.section && self.section_of(base) == Some(home) =>
                {
                    let at = self.new_labels(1);
                    self.labels[at.0 as usize] =
                        LabelData { mark: Some(fixup.mark), section: self.section, ..LabelData::default() };
                    spans.push(Span { at, to: fixup.label, base, addend: fixup.addend, size, source: fixup.source });
                }
                _ => self.fixups.push(fixup),
            }
        }
    }

    fn references(&mut self) -> impl Iterator<Item = &mut LabelId> {
        let in_fixups = self.fixups.iter_mut().flat_map(|fixup| match &mut fixup.kind {
            FixupKind::Distance { base, .. } => [Some(&mut fixup.label), Some(base)],
            FixupKind::Relocation(_) => [Some(&mut fixup.label), None],
        });
        let in_pieces = self.pieces.iter_mut().map(|piece| match &mut piece.kind {
            PieceKind::Branch(branch) => Some(&mut branch.to.label),
            PieceKind::Align { .. } => None,
        });
        in_fixups.chain(in_pieces).flatten()
    }

    /// Sends each reference to another section's label through a symbol. `name` gives one to a label that has none.
    pub fn link_foreign(&mut self, mut name: impl FnMut(LabelId) -> dagsmith_machine::code::Symbol) {
        let mut own = Stream::default();
        self.exchange(&mut own);
        let (section, mut stand_ins) = (own.section, FxHashMap::default());
        for label in own.references() {
            if self.section_of(*label).is_some_and(|home| home != section) {
                *label = *stand_ins.entry(*label).or_insert_with(|| {
                    let (stand_in, symbol) = (self.new_labels(1), self.symbol_of(*label).cloned());
                    self.link(stand_in, symbol.unwrap_or_else(|| name(*label)));
                    stand_in
                });
            }
        }
        self.exchange(&mut own);
    }

    /// Gives a parked stream its own copies of the labels and symbols that it uses, so that it can be finished.
    pub fn lend_labels(&self, parked: &mut Stream) {
        let (mut copies, mut labels, mut symbols) = (FxHashMap::default(), Vec::new(), Vec::new());
        for label in parked.references() {
            *label = *copies.entry(*label).or_insert_with(|| {
                let symbol = self.symbol_of(*label).map(|symbol| {
                    symbols.push(symbol.clone());
                    symbols.len() as u32 - 1
                });
                labels.push(LabelData { symbol, ..self.labels[label.0 as usize] });
                LabelId(labels.len() as u32 - 1)
            });
        }
        (parked.labels, parked.symbols) = (labels, symbols);
    }
}
