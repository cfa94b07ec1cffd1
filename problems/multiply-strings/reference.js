/**
 * @param {string} num1
 * @param {string} num2
 * @return {string}
 */
function multiply(num1, num2) {
    const product = new Array(num1.length + num2.length).fill(0);
    for (let i = num1.length - 1; i >= 0; i--) {
        for (let j = num2.length - 1; j >= 0; j--) {
            const a = Number(num1[i]), b = Number(num2[j]);
            const total = a * b + product[i + j + 1];
            product[i + j + 1] = total % 10;
            product[i + j] += Math.floor(total / 10);
        }
    }
    return product.join("").replace(/^0+/, "") || "0";
}
