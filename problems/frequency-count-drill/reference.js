/**
 * @param {string} tiles
 * @param {string} word
 * @return {number}
 */
function letterTilesToBuy(tiles, word) {
    const shortage = new Map();
    for (const letter of word) {
        shortage.set(letter, (shortage.get(letter) ?? 0) + 1);
    }
    for (const letter of tiles) {
        shortage.set(letter, (shortage.get(letter) ?? 0) - 1);
    }
    let toBuy = 0;
    // A spare tile is no use as another letter, so it counts as 0.
    for (const count of shortage.values()) toBuy += Math.max(count, 0);
    return toBuy;
}
