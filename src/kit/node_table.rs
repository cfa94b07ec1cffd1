use super::Value;

/// The index of the node that a link points to.
pub type Link = Option<usize>;

/// Any linked structure as plain data: each node's value and links. It starts at node 0.
#[derive(Debug, Default, PartialEq)]
pub struct NodeTable {
    pub values: Vec<Value>,
    /// Every node's links, one node after another.
    pub links: Vec<Link>,
    /// Where each node's links end.
    ends: Vec<usize>,
}

impl NodeTable {
    /// Every node has `per_node` links. Those that `links` leaves out at its end point nowhere.
    pub fn with_fields(values: Vec<Value>, mut links: Vec<Link>, per_node: usize) -> NodeTable {
        links.resize(values.len() * per_node, None);
        let ends = (1..=values.len()).map(|count| count * per_node).collect();
        NodeTable { values, links, ends }
    }

    pub fn push(&mut self, value: Value, links: &[Link]) {
        self.values.push(value);
        self.links.extend_from_slice(links);
        self.ends.push(self.links.len());
    }

    pub fn links_of(&self, node: usize) -> &[Link] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.links[start..self.ends[node]]
    }

    pub fn root(&self) -> Link {
        (!self.values.is_empty()).then_some(0)
    }

    /// The first node that holds this value.
    pub fn find(&self, value: &Value) -> Link {
        self.values.iter().position(|held| held == value)
    }

    /// Links a list's tail back to the node at `position`. A negative position makes no cycle.
    pub fn with_cycle(mut self, position: &Value) -> NodeTable {
        if let Some(tail) = self.links.last_mut() {
            *tail = link_to(position, self.values.len());
        }
        self
    }
}

/// The link that `index` stands for among `count` nodes. Anything but an index points nowhere.
pub fn link_to(index: &Value, count: usize) -> Link {
    usize::try_from(index.as_int()?).ok().filter(|&node| node < count)
}
