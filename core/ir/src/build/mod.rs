//! Makes modules without going through text.

mod instructions;

pub use instructions::Builder;

use crate::{
    Block, Body, Const, ConstExpr, ConstKind, Flags, Function, Global, GlobalKind, Module, Name, Op, Type, Variable,
};

impl Module {
    /// Declares an external function of a function type. [`Module::build`] gives it a body.
    pub fn declare_function(&mut self, name: impl AsRef<[u8]>, ty: Type) -> Global {
        self.add_named(name.as_ref(), ty, self.data_layout().program_space, GlobalKind::Function(Function::default()))
    }

    /// Declares a variable that another module defines.
    pub fn declare_variable(&mut self, name: impl AsRef<[u8]>, ty: Type) -> Global {
        self.add_named(name.as_ref(), ty, self.data_layout().global_space, GlobalKind::Variable(Variable::default()))
    }

    /// Defines an external variable, which is read-only if `constant`.
    pub fn define_variable(&mut self, name: impl AsRef<[u8]>, initializer: Const, constant: bool) -> Global {
        let global = self.declare_variable(name, self.consts.ty(initializer));
        let variable = Variable { initializer: Some(initializer), constant, ..Variable::default() };
        self[global].kind = GlobalKind::Variable(variable);
        global
    }

    fn add_named(&mut self, name: &[u8], ty: Type, space: u32, kind: GlobalKind) -> Global {
        let name = Name::Text(self.add_text(name));
        self.add_global(name, ty, space, kind)
    }

    /// A `float` constant.
    pub fn float(&mut self, value: f32) -> Const {
        self.consts.intern(Type::FLOAT, ConstKind::Float(value.to_bits().into()))
    }

    /// A `double` constant.
    pub fn double(&mut self, value: f64) -> Const {
        self.consts.intern(Type::DOUBLE, ConstKind::Float(value.to_bits().into()))
    }

    /// An array of `i8`, with no terminator added.
    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> Const {
        let ty = self.types.array(Type::I8, bytes.as_ref().len() as u64);
        self.consts.intern(ty, ConstKind::Bytes(bytes.as_ref()))
    }

    /// A constant struct, array or vector.
    pub fn aggregate(&mut self, ty: Type, members: &[Const]) -> Const {
        self.consts.intern(ty, ConstKind::Aggregate(members))
    }

    /// The poison value of a type.
    pub fn poison(&mut self, ty: Type) -> Const {
        self.consts.intern(ty, ConstKind::Poison)
    }

    /// The address `bytes` past the start of a global.
    pub fn address_plus(&mut self, global: Global, bytes: i64) -> Const {
        let operands = &[self[global].address, self.int(Type::I64, bytes.into())];
        let expr = ConstExpr { op: Op::GetElementPtr(Type::I8), flags: Flags::NONE, operands, in_range: None };
        self.consts.intern(self.consts.ty(operands[0]), ConstKind::Expr(expr))
    }

    /// A builder at the end of a function's entry block. A declaration first gets a body of one empty block.
    ///
    /// # Panics
    /// If the global is not a function with a function type.
    pub fn build(&mut self, function: Global) -> Builder<'_> {
        let params = self.types.signature(self[function].value_type).params;
        let data = self.globals[function].as_function_mut().expect("only a function has a body");
        let body = data.body.get_or_insert_with(|| Box::new(Body::new(params)));
        if body.block_count() == 0 {
            body.add_block();
        }
        Builder::new(self, function, Block::ENTRY)
    }
}
