//! What `content::text!` needs and `macro_rules!` cannot do: find the variables that a template names.

use proc_macro::{Delimiter, Group, Ident, Literal, Punct, Spacing, TokenStream, TokenTree};

/// `captured!("{a} and {b}" a)` is `[("b", &b)]`: the template's names, but for those that follow it.
#[proc_macro]
pub fn captured(input: TokenStream) -> TokenStream {
    let mut tokens = input.into_iter();
    let Some(template) = tokens.next() else { return TokenStream::new() };
    let (source, mut known) = (template.to_string(), tokens.map(|name| name.to_string()).collect::<Vec<_>>());
    let punct = |sign| TokenTree::from(Punct::new(sign, Spacing::Alone));
    let mut pairs = TokenStream::new();
    for (name, _) in source.split('{').skip(1).filter_map(|part| part.split_once('}')) {
        assert!(
            name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_'),
            "`{{{name}}}` is not a name, which is all that a translator can move"
        );
        if !known.iter().any(|other| other == name) {
            known.push(name.to_owned());
            let pair = [Literal::string(name).into(), punct(','), punct('&'), Ident::new(name, template.span()).into()];
            pairs.extend([Group::new(Delimiter::Parenthesis, pair.into_iter().collect()).into(), punct(',')]);
        }
    }
    TokenTree::from(Group::new(Delimiter::Bracket, pairs)).into()
}
