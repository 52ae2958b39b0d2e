//! Reads a window as a screen reader does: AT-SPI over plain D-Bus.

use gio::prelude::*;
use glib::Variant;
use glib::variant::ObjectPath;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const LABEL_ROLE: u32 = 29;
const WINDOW_COORDINATES: u32 = 1;

#[derive(Clone)]
pub struct Bus {
    pub connection: gio::DBusConnection,
}

/// One widget.
#[derive(Clone, Debug)]
pub struct Node {
    pub name: String,
    pub is_label: bool,
    /// The title of the window that it is in.
    pub window: String,
    address: Address,
}

/// A bus name and an object path.
type Address = (String, ObjectPath);

impl Node {
    /// The square's coordinates, if this is one of the 64.
    pub fn square(&self) -> Option<&str> {
        self.name.split_once(", ").map(|(square, _)| square).filter(|square| square.len() == 2 && !self.is_label)
    }
}

pub fn connect(address: &str) -> Bus {
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    Bus { connection: gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap() }
}

fn address(name: &str, path: &str) -> Address {
    (name.into(), path.try_into().unwrap())
}

fn registry() -> Address {
    address("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
}

impl Bus {
    pub fn behind_session(session_address: &str) -> Bus {
        let launcher = address("org.a11y.Bus", "/org/a11y/bus");
        let found: Option<String> = connect(session_address).call(&launcher, "org.a11y.Bus", "GetAddress", None);
        let bus = connect(&found.expect("at-spi2-core gives the accessibility bus"));
        bus.children(&registry()).expect("the registry starts");
        bus
    }

    /// Every widget on the desktop, or `None` if the tree changed while it was read.
    pub fn nodes(&self) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        for application in self.children(&registry())? {
            // A program that was killed stays listed for a moment.
            for window in self.children(&application).unwrap_or_default() {
                self.collect(window.clone(), &self.name(&window)?, &mut nodes)?;
            }
        }
        Some(nodes)
    }

    /// The widget's x, y, width and height within the window.
    pub fn extents(&self, node: &Node) -> Option<(i32, i32, i32, i32)> {
        self.call(&node.address, "org.a11y.atspi.Component", "GetExtents", Some((WINDOW_COORDINATES,).into()))
    }

    /// Does what a screen reader's "click" does.
    pub fn activate(&self, node: &Node) -> Option<bool> {
        self.call(&node.address, "org.a11y.atspi.Action", "DoAction", Some((0_i32,).into()))
    }

    fn collect(&self, address: Address, window: &str, nodes: &mut Vec<Node>) -> Option<()> {
        let is_label = self.call::<u32>(&address, ACCESSIBLE, "GetRole", None)? == LABEL_ROLE;
        let node = Node { name: self.name(&address)?, is_label, window: window.into(), address };
        let children = if is_label || node.square().is_some() { Vec::new() } else { self.children(&node.address)? };
        nodes.push(node);
        children.into_iter().try_for_each(|child| self.collect(child, window, nodes))
    }

    fn children(&self, address: &Address) -> Option<Vec<Address>> {
        self.call(address, ACCESSIBLE, "GetChildren", None)
    }

    fn name(&self, address: &Address) -> Option<String> {
        let property = Some((ACCESSIBLE, "Name").into());
        self.call::<Variant>(address, "org.freedesktop.DBus.Properties", "Get", property)?.get()
    }

    fn call<T: FromVariant>(&self, to: &Address, interface: &str, method: &str, input: Option<Variant>) -> Option<T> {
        let flags = gio::DBusCallFlags::NONE;
        let none = gio::Cancellable::NONE;
        let reply =
            self.connection.call_sync(Some(&to.0), &to.1, interface, method, input.as_ref(), None, flags, 20_000, none);
        reply.ok()?.child_value(0).get()
    }
}
