//! The rules for our own source that clippy cannot see: plain statements, one meaning for a name, and the layers.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, UseTree};

/// The layers, from the top. Each uses only the lines below its own.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["ui"],
    &["app"],
    &["paper", "class"],
    &["board", "course"],
    &["text"],
    &["school"],
    &["teach"],
    &["engine", "net", "store"],
    &["notation"],
    &["game"],
    &["rules", "system", "work"],
];

/// Every Rust file at or under a path, parsed. Cargo runs tests in the package's folder.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, syn::File)> {
    let path = path.as_ref();
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        vec![(path.into(), parsed(path))]
    } else {
        Vec::new()
    }
}

fn parsed(path: &Path) -> syn::File {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: BTreeSet<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} found:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

/// Finds the statements of one file that should be written out.
#[derive(Default)]
struct Squeezes {
    /// Each one's line, and what is wrong with it.
    found: Vec<(usize, &'static str)>,
    /// Whether the function that is being read has no return type.
    returns_nothing: bool,
}

impl Squeezes {
    fn of(file: &syn::File) -> Vec<(usize, &'static str)> {
        let mut squeezes = Squeezes::default();
        squeezes.visit_file(file);
        squeezes.found
    }

    fn note(&mut self, span: Span, fault: &'static str) {
        self.found.push((span.start().line, fault));
    }
}

fn is_call_of(expr: &Expr, path: &[&str]) -> bool {
    let Expr::Call(call) = expr else { return false };
    matches!(&*call.func, Expr::Path(called) if names_in(&called.path) == path)
}

impl Visit<'_> for Squeezes {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.returns_nothing = matches!(signature.output, syn::ReturnType::Default);
    }

    fn visit_item(&mut self, item: &Item) {
        let outer = self.returns_nothing;
        visit::visit_item(self, item);
        self.returns_nothing = outer;
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let is_default = local.init.as_ref().is_some_and(|init| is_call_of(&init.expr, &["Default", "default"]));
        if is_default && matches!(local.pat, Pat::Tuple(_)) {
            self.note(local.span(), "give each variable a value of its own");
        }
        visit::visit_local(self, local);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let outer = self.returns_nothing;
        match expr {
            Expr::Assign(assignment) if matches!(*assignment.left, Expr::Tuple(_)) => {
                self.note(expr.span(), "assign one thing at a time");
            }
            Expr::Return(syn::ExprReturn { expr: Some(value), .. })
                if self.returns_nothing || matches!(**value, Expr::Assign(_)) =>
            {
                self.note(expr.span(), "do it first, and then return");
            }
            Expr::Call(call)
                if is_call_of(expr, &["drop"])
                    && matches!(call.args.first(), Some(Expr::Call(_) | Expr::MethodCall(_))) =>
            {
                self.note(expr.span(), "make the call without `drop`");
            }
            Expr::Closure(_) | Expr::Async(_) => self.returns_nothing = false,
            _ => {}
        }
        visit::visit_expr(self, expr);
        self.returns_nothing = outer;
    }
}

#[test]
fn no_statement_is_squeezed() {
    let mut faults = Vec::new();
    for (path, file) in ["src", "tests", "benches", "build.rs"].into_iter().flat_map(sources) {
        for (line, fault) in Squeezes::of(&file) {
            faults.push(format!("{}:{line}: {fault}", path.display()));
        }
    }
    assert_none(faults);
}

#[test]
fn each_squeezed_form_is_seen_and_its_plain_neighbour_is_not() {
    let count = |body: &str| Squeezes::of(&syn::parse_file(&format!("fn f() {{ {body} }}")).unwrap()).len();
    for (squeezed, plain) in [
        ("(a, b) = (1, 2);", "let (a, b) = pair();"),
        ("let g = || return a = 1;", "let g = || return 1;"),
        ("return g();", "fn g() -> u8 { return h(); }"),
        ("drop(a.take());", "drop(a);"),
        ("let (a, b) = Default::default();", "let a = Default::default();"),
    ] {
        assert_eq!([squeezed, plain].map(count), [1, 0], "{squeezed}");
    }
}

/// The name of the type or trait that an item defines.
fn type_name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Struct(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        _ => None,
    }
}

#[derive(Default)]
struct TypeNames(Vec<String>);

impl Visit<'_> for TypeNames {
    fn visit_item(&mut self, item: &Item) {
        if let Some(name) = type_name(item) {
            self.0.push(name.to_string());
        }
        visit::visit_item(self, item);
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, file) in sources("src") {
        let mut names = TypeNames::default();
        names.visit_file(&file);
        for name in names.0 {
            homes.entry(name).or_default().push(path.display().to_string());
        }
    }
    homes.retain(|_, files| files.len() > 1);
    assert_none(homes.iter().map(|(name, files)| format!("{name}: {}", files.join(", "))));
}

/// A path in the source, such as `["rules", "Position"]`.
type Names = Vec<String>;

fn names_in(path: &syn::Path) -> Names {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// What one module imports and mentions. Its tests are left out.
#[derive(Default)]
struct Module {
    /// The module whose file holds this one: itself, unless it is written in braces.
    file: Names,
    imports: BTreeMap<String, Names>,
    mentions: Vec<Names>,
    children: Vec<(String, Option<Module>)>,
}

impl Module {
    fn import(&mut self, tree: &UseTree, above: &[String]) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                self.import(&step.tree, &[above, &[step.ident.to_string()]].concat());
                return;
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(tree, above);
                }
                return;
            }
            UseTree::Glob(_) => ("self".into(), Some("*".into())),
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
        };
        let alias = alias.unwrap_or_else(|| if name == "self" { above[above.len() - 1].clone() } else { name.clone() });
        let path = [above, &[name]].concat();
        self.imports.insert(alias, path.clone());
        self.mentions.push(path);
    }

    /// Finds the paths in a macro's arguments, which syn does not parse.
    fn scan(&mut self, tokens: TokenStream) {
        let mut colons = 0;
        for token in tokens {
            match &token {
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(name) => match self.mentions.last_mut() {
                    Some(path) if colons == 2 => path.push(name.to_string()),
                    _ => self.mentions.push(vec![name.to_string()]),
                },
                _ => {}
            }
            colons = if matches!(token, TokenTree::Punct(sign) if sign.as_char() == ':') { colons + 1 } else { 0 };
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let is_for_tests = |attribute: &syn::Attribute| {
            attribute.path().is_ident("cfg") && attribute.meta.require_list().unwrap().tokens.to_string() == "test"
        };
        if item.attrs.iter().any(is_for_tests) {
            return;
        }
        let inline = item.content.as_ref().map(|(_, items)| {
            let mut module = Module { file: self.file.clone(), ..Module::default() };
            for item in items {
                module.visit_item(item);
            }
            module
        });
        self.children.push((item.ident.to_string(), inline));
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, &[]);
    }

    /// `pub(in some::path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(names_in(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }
}

/// The library's modules, by their paths.
struct Library(BTreeMap<Names, Module>);

/// For each file, the other files that define what it uses.
type Uses = BTreeMap<Names, BTreeSet<Names>>;

/// What a path names.
enum Named {
    Module(Names),
    ItemIn(Names),
}

impl Library {
    fn read() -> Library {
        let mut library = Library(BTreeMap::new());
        library.add(Names::new(), None);
        library
    }

    fn add(&mut self, path: Names, inline: Option<Module>) {
        let mut module = inline.unwrap_or_else(|| {
            let stem = Path::new("src").join(path.join("/"));
            let places = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
            let mut module = Module { file: path.clone(), ..Module::default() };
            module.visit_file(&parsed(places.iter().find(|place| place.exists()).unwrap()));
            module
        });
        for (name, inline) in module.children.drain(..) {
            self.add([&path[..], &[name]].concat(), inline);
        }
        self.0.insert(path, module);
    }

    /// Follows a path through all imports and re-exports. It is `None` for a local name, or one of another crate.
    fn follow(&self, from: &Names, path: &[String]) -> Option<Named> {
        let mut at = from.clone();
        for (step, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            let is_child = self.0.contains_key(&child);
            // A function may have its module's name, and `use name;` exports a macro of this very module.
            let import = self.0[&at].imports.get(name).filter(|import| import.len() > 1);
            match (name.as_str(), import) {
                ("crate", _) => at.clear(),
                ("super", _) => at.truncate(at.len() - 1),
                ("self", _) => {}
                _ if is_child && (step + 1 < path.len() || import.is_none() && step > 0) => at = child,
                // `use rand::rand` would otherwise be followed for ever.
                (_, Some(import)) if import[0] != *name || is_child => match self.follow(&at, import)? {
                    Named::Module(module) => at = module,
                    item => return Some(item),
                },
                _ => return (step > 0).then_some(Named::ItemIn(at)),
            }
        }
        Some(Named::Module(at))
    }

    fn uses(&self) -> Uses {
        let mut uses = Uses::new();
        for (path, module) in &self.0 {
            let used = uses.entry(module.file.clone()).or_default();
            for mention in &module.mentions {
                if let Some(Named::ItemIn(home)) = self.follow(path, mention) {
                    used.insert(self.0[&home].file.clone());
                }
            }
            used.remove(&module.file);
        }
        uses
    }
}

#[test]
fn a_re_export_is_followed_to_the_file_that_defines_the_item() {
    let names = |path: &str| -> Names { path.split("::").map(String::from).collect() };
    assert!(Library::read().uses()[&names("teach::threats")].contains(&names("rules::position")));
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let depth = |layer: &str| {
        LAYERS.iter().position(|line| line.contains(&layer)).unwrap_or_else(|| panic!("{layer} is not in LAYERS"))
    };
    let mut faults = Vec::new();
    for (file, used) in Library::read().uses() {
        for other in used {
            if let (Some(layer), Some(other_layer)) = (file.first(), other.first())
                && layer != other_layer
                && depth(other_layer) <= depth(layer)
            {
                faults.push(format!("{} uses {}", file.join("::"), other.join("::")));
            }
        }
    }
    assert_none(faults);
}

/// The shortest circle of imports that leads from a file back to it.
fn circle_through<'a>(start: &'a Names, uses: &'a Uses) -> Option<Vec<&'a Names>> {
    let mut ways = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in &uses[way[way.len() - 1]] {
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

/// The circles that are left once the imports that `is_allowed` accepts are taken out.
fn circles(mut uses: Uses, is_allowed: fn(&Names, &Names) -> bool) -> Vec<String> {
    for (file, used) in &mut uses {
        used.retain(|other| !is_allowed(file, other));
    }
    let mut found = Vec::new();
    for mut circle in uses.keys().filter_map(|file| circle_through(file, &uses)) {
        // Each of its files finds the same circle, so it is always told from the first in the alphabet.
        let first = (0..circle.len()).min_by_key(|&at| circle[at]).unwrap();
        circle.rotate_left(first);
        found.push(circle.iter().map(|file| file.join("::")).collect::<Vec<_>>().join(" -> "));
    }
    found
}

/// A circle is allowed only if it goes both down from a module to a file inside it, and up from a file to its module.
#[test]
fn no_files_import_one_another_in_a_circle_beyond_a_module_and_its_own_children() {
    let uses = Library::read().uses();
    let never_down = circles(uses.clone(), |file, other| other.starts_with(file));
    let never_up = circles(uses, |file, other| file.starts_with(other));
    assert_none([never_down, never_up].concat());
}
