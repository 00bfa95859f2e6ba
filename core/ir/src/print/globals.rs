//! Variables, aliases and functions.

use std::fmt::{self, Display, Formatter, from_fn};

use super::constants::{ConstPrinter, ellipsis};
use super::{address_space, commas, identifier, optional, when};
use crate::{
    CallConv, Const, ConstKind, Function, Global, GlobalData, GlobalKind, Linkage, Module, Name, TlsModel, Value,
    Variable, Visibility,
};

impl Module {
    pub(super) fn print_globals(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut order: Vec<Global> = self.globals.keys().collect();
        // A table may name a numbered block only ahead of its function, but numbered globals must stay in order.
        if self.globals.values().all(|data| matches!(data.name, Name::Text(_))) {
            order.sort_by_key(|&global| self[global].as_function().is_some());
        }
        let (consts, mut in_paragraph) = (ConstPrinter::new(self), false);
        for global in order {
            let is_line = self[global].as_function().is_none();
            f.write_str(when(!(is_line && in_paragraph), "\n"))?;
            in_paragraph = is_line;
            match &self[global].kind {
                GlobalKind::Function(function) => consts.print_function(f, global, function)?,
                GlobalKind::Variable(variable) => consts.print_variable(f, global, variable)?,
                GlobalKind::Alias(target) => consts.print_alias(f, global, "alias", *target)?,
                GlobalKind::IFunc(resolver) => consts.print_alias(f, global, "ifunc", *resolver)?,
            }
        }
        Ok(())
    }

    /// A global's name and the keywords that variables, aliases and ifuncs share.
    fn print_assignment(&self, f: &mut Formatter<'_>, global: Global) -> fmt::Result {
        let data = &self[global];
        write!(f, "{} ={}", self.show_global(global), prefix(data))?;
        match data.tls {
            Some(TlsModel::GeneralDynamic) => f.write_str(" thread_local")?,
            Some(model) => write!(f, " thread_local({model})")?,
            None => {}
        }
        optional(" ", data.unnamed_addr).fmt(f)
    }

    /// The section, partition, COMDAT group and alignment, each after `separator`.
    fn print_placement(&self, f: &mut Formatter<'_>, data: &GlobalData, separator: &str) -> fmt::Result {
        for (keyword, text) in [("section", data.section), ("partition", data.partition)] {
            text.map_or(Ok(()), |text| write!(f, "{separator}{keyword} {}", self.string(text)))?;
        }
        if let Some(comdat) = data.comdat {
            write!(f, "{separator}comdat(${})", identifier(self.text(self[comdat].name)))?;
        }
        data.align.map_or(Ok(()), |align| write!(f, "{separator}align {}", align.bytes()))
    }

    fn attachments(&self, data: &GlobalData, separator: &str) -> impl Display {
        from_fn(move |f| {
            data.attachments.iter().try_for_each(|&pair| write!(f, "{separator}{}", self.attachment(pair)))
        })
    }
}

/// Linkage, preemption, visibility and storage, each after a space.
fn prefix(data: &GlobalData) -> impl Display {
    let is_extern_variable = data.as_variable().is_some() && data.is_declaration();
    let linkage =
        optional(" ", Some(data.linkage).filter(|&linkage| linkage != Linkage::External || is_extern_variable));
    let dso_local = when(data.dso_local && !data.linkage.is_local(), " dso_local");
    let visibility = optional(" ", Some(data.visibility).filter(|&visibility| visibility != Visibility::Default));
    from_fn(move |f| write!(f, "{linkage}{dso_local}{visibility}{}", optional(" ", data.dll_storage)))
}

/// A convention after a space, unless it is the default.
pub(super) fn convention(conv: CallConv) -> impl Display {
    optional(" ", Some(conv).filter(|&conv| conv != CallConv::C))
}

impl ConstPrinter<'_> {
    fn print_variable(&self, f: &mut Formatter<'_>, global: Global, variable: &Variable) -> fmt::Result {
        let (module, data) = (self.module, &self.module[global]);
        module.print_assignment(f, global)?;
        address_space("", data.address_space, 0).fmt(f)?;
        f.write_str(when(variable.externally_initialized, " externally_initialized"))?;
        write!(f, " {} {}", if variable.constant { "constant" } else { "global" }, module.show_type(data.value_type))?;
        optional(" ", variable.initializer.map(|initializer| self.bare(initializer))).fmt(f)?;
        module.print_placement(f, data, ", ")?;
        optional(", code_model ", variable.code_model.map(|model| module.string(model))).fmt(f)?;
        variable.sanitizers.iter().try_for_each(|sanitizer| write!(f, ", {sanitizer}"))?;
        writeln!(f, "{}{}", module.attachments(data, ", "), module.group_reference(variable.attrs))
    }

    fn print_alias(&self, f: &mut Formatter<'_>, global: Global, keyword: &str, target: Const) -> fmt::Result {
        let (module, data) = (self.module, &self.module[global]);
        module.print_assignment(f, global)?;
        write!(f, " {keyword} {}, ", module.show_type(data.value_type))?;
        match module.consts.kind(target) {
            ConstKind::Expr(_) => self.bare(target).fmt(f)?,
            _ => self.typed(target).fmt(f)?,
        }
        module.print_placement(f, data, ", ")?;
        writeln!(f, "{}", module.attachments(data, ", "))
    }

    fn print_function(&self, f: &mut Formatter<'_>, global: Global, function: &Function) -> fmt::Result {
        let (module, data) = (self.module, &self.module[global]);
        let (signature, attachments) = (module.types.signature(data.value_type), module.attachments(data, " "));
        let body = function.body.as_deref().map(|body| module.printer(body));
        if body.is_some() {
            f.write_str("define")?
        } else {
            write!(f, "declare{attachments}")?
        }
        write!(f, "{}{}{}", prefix(data), convention(function.conv), module.value_attrs(function.attrs.result))?;
        let param = |index: usize, f: &mut Formatter<'_>| {
            let attrs = module.value_attrs(module.param_set(function.attrs, index));
            let name = optional(" ", body.as_ref().map(|body| body.value(Value::arg(index as u32))));
            write!(f, "{}{attrs}{name}", module.show_type(signature.params[index]))
        };
        let params = commas(|| (0..signature.params.len()).map(|index| from_fn(move |f| param(index, f))));
        write!(
            f,
            " {} {}({params}{})",
            module.show_type(signature.result),
            module.show_global(global),
            ellipsis(signature)
        )?;
        let space = address_space("", data.address_space, module.data_layout().program_space);
        write!(f, "{}{space}{}", optional(" ", data.unnamed_addr), module.group_reference(function.attrs.function))?;
        module.print_placement(f, data, " ")?;
        optional(" gc ", function.gc.map(|name| module.string(name))).fmt(f)?;
        let extras = [(" prefix ", function.prefix), (" prologue ", function.prologue)];
        for (keyword, constant) in extras.into_iter().chain([(" personality ", function.personality)]) {
            optional(keyword, constant.map(|constant| self.typed(constant))).fmt(f)?;
        }
        match &body {
            Some(body) => writeln!(f, "{attachments} {{\n{body}}}"),
            None => writeln!(f),
        }
    }
}
