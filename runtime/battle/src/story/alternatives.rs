//! Fields of which a map has one, such as the verbs of an action, as an enum.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

/// Which alternative is meant, apart from its value.
pub trait Alternative: Copy + 'static {
    const ALL: &[Self];

    /// The field that holds its value, and then any others that belong to it.
    fn fields(self) -> &'static [&'static str];

    fn field(self) -> &'static str {
        self.fields()[0]
    }

    /// For the `of` of an `x-either`.
    fn groups() -> Vec<&'static [&'static str]> {
        Self::ALL.iter().map(|kind| kind.fields()).collect()
    }
}

/// An enum that a pack writes as an optional field for each case.
pub trait Written: Sized {
    type Fields: for<'de> Deserialize<'de> + JsonSchema;

    fn given(fields: Self::Fields) -> Vec<Self>;
}

/// The alternatives that a map has. More than one is an error of merging, and each is still checked for mistakes.
#[derive(Clone)]
pub struct Given<T>(Vec<T>);

impl<T> Default for Given<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> std::ops::Deref for Given<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Written> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::Fields::deserialize(deserializer).map(T::given).map(Self)
    }
}

impl<T: Written> JsonSchema for Given<T> {
    fn schema_name() -> Cow<'static, str> {
        T::Fields::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::Fields::json_schema(generator)
    }
}

/// Declares an enum, the [`Alternative`] that names its cases, and the struct that a pack writes for it. What stands
/// above a case describes its field in the schema.
#[macro_export]
macro_rules! alternatives {
    (
        $(#[$about:meta])*
        enum $name:ident, $kind:ident, $fields:ident {
            $($(#[$schema:meta])* $case:ident($value:ty) = $field:literal $(and $other:literal)*,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone)]
        pub enum $name {
            $($case($value),)*
        }

        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum $kind {
            $($case,)*
        }

        #[derive(serde::Deserialize, schemars::JsonSchema)]
        #[expect(non_snake_case, reason = "each field has the name of its case")]
        pub struct $fields {
            $($(#[$schema])* #[serde(rename = $field)] $case: Option<$value>,)*
        }

        impl $name {
            pub fn kind(&self) -> $kind {
                match self {
                    $(Self::$case(_) => $kind::$case,)*
                }
            }

            /// The field that it is written under.
            pub fn field(&self) -> &'static str {
                $crate::story::Alternative::field(self.kind())
            }
        }

        impl $crate::story::Alternative for $kind {
            const ALL: &[Self] = &[$(Self::$case,)*];

            fn fields(self) -> &'static [&'static str] {
                match self {
                    $(Self::$case => &[$field, $($other,)*],)*
                }
            }
        }

        impl $crate::story::alternatives::Written for $name {
            type Fields = $fields;

            fn given(fields: $fields) -> Vec<Self> {
                [$(fields.$case.map(Self::$case),)*].into_iter().flatten().collect()
            }
        }
    };
}

pub use alternatives;
