use super::Value;

/// The index of the node that a link points to.
pub type Link = Option<usize>;

const NO_LINK: i32 = -1;

/// Any linked structure as plain data: each node's value and links. It starts at node 0.
///
/// An argument's values are `i32`s. A result's are [`Value`]s, as a solution may put anything there.
#[derive(Debug, PartialEq)]
pub struct NodeTable<V> {
    pub values: Vec<V>,
    /// Every node's links, one node after another, as they are on the wire.
    links: Vec<i32>,
    /// Where each node's links end.
    ends: Vec<u32>,
}

impl<V> Default for NodeTable<V> {
    fn default() -> Self {
        NodeTable { values: Vec::new(), links: Vec::new(), ends: Vec::new() }
    }
}

impl<V> NodeTable<V> {
    /// Every node has `per_node` links. Those that `given` leaves out at its end point nowhere.
    pub fn with_fields(values: Vec<V>, given: impl Iterator<Item = Link>, per_node: usize) -> Self {
        let mut links = vec![NO_LINK; values.len() * per_node];
        links.iter_mut().zip(given).for_each(|(slot, link)| *slot = encode_link(link));
        let ends = (0..values.len()).map(|node| ((node + 1) * per_node) as u32).collect();
        NodeTable { values, links, ends }
    }

    pub fn push(&mut self, value: V, links: &[Link]) {
        self.values.push(value);
        self.links.extend(links.iter().copied().map(encode_link));
        self.ends.push(self.links.len() as u32);
    }

    pub fn root(&self) -> Link {
        (!self.values.is_empty()).then_some(0)
    }

    pub fn link(&self, node: usize, slot: usize) -> Link {
        self.encoded_links_of(node)[slot].try_into().ok()
    }

    pub fn links_of(&self, node: usize) -> impl Iterator<Item = Link> + '_ {
        self.encoded_links_of(node).iter().map(|&link| link.try_into().ok())
    }

    pub fn encoded_links(&self) -> &[i32] {
        &self.links
    }

    pub fn encoded_links_of(&self, node: usize) -> &[i32] {
        let start = if node == 0 { 0 } else { self.ends[node - 1] };
        &self.links[start as usize..self.ends[node] as usize]
    }

    /// Links a list's tail back to the node at `position`. A negative position makes no cycle.
    pub fn with_cycle(mut self, position: &Value) -> Self {
        if let Some(tail) = self.links.last_mut() {
            *tail = encode_link(link_to(position, self.values.len()));
        }
        self
    }
}

pub fn encode_link(link: Link) -> i32 {
    link.map_or(NO_LINK, |node| node as i32)
}

/// The link that `index` stands for among `count` nodes. Anything but an index points nowhere.
pub fn link_to(index: &Value, count: usize) -> Link {
    usize::try_from(index.as_int()?).ok().filter(|&node| node < count)
}
