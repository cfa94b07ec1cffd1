class Solution:
    def moveCards(
        self, source: ListNode | None, pile: ListNode | None, k: int
    ) -> ListNode | None:
        def values(node: ListNode | None) -> list[int]:
            return [node.val, *values(node.next)] if node else []

        def build(items: list[int]) -> ListNode | None:
            return ListNode(items[0], build(items[1:])) if items else None

        return build(values(source)[:k][::-1] + values(pile))
