class Solution:
    def countOnlyChildParents(self, root: TreeNode | None) -> int:
        families = [[root]] if root else []
        for family in families:
            families.extend(
                [child for child in (n.left, n.right) if child]
                for n in family
            )
        return sum(len(family) == 1 for family in families[1:])
