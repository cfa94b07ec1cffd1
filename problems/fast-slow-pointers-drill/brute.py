class Solution:
    def countBetterDays(self, head: ListNode | None) -> int:
        sales: dict[int, int] = {}
        while head:
            sales[len(sales) + 1] = head.val
            head = head.next
        return sum(
            2 * d in sales and sales[2 * d] > sales[d] for d in sales
        )
