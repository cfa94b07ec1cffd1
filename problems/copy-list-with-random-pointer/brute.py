from copy import deepcopy


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        return deepcopy(head)
