impl drill_kit::BoxedList for ListNode {
    fn join(val: i32, next: Option<Box<Self>>) -> Self {
        ListNode { val, next }
    }

    fn split(&mut self) -> (i32, Option<Box<Self>>) {
        (self.val, self.next.take())
    }
}
