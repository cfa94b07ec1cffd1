type Number = i64;

impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        Some(list(number(l1).wrapping_add(number(l2))))
    }
}

fn number(list: Option<Box<ListNode>>) -> Number {
    list.map_or(0, |node| {
        number(node.next).wrapping_mul(10).wrapping_add(node.val as Number)
    })
}

fn list(number: Number) -> Box<ListNode> {
    let mut node = ListNode::new((number % 10) as _);
    node.next = (number / 10 != 0).then(|| list(number / 10));
    Box::new(node)
}
