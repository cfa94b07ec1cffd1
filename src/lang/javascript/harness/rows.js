// Rows as objects, such as `Interval`, for a solution that reads them by their fields.
"use strict";

/**
 * For each row class whose fields the file names, what makes an object of a row. The object is
 * still an array, since those names may be there for another reason.
 * @param {[string, string[]][]} specs @param {import("./load.js").Script} script
 * @returns {Map<string, (row: number[]) => object>}
 */
function rowMakers(specs, script) {
    const maker = ([name, fields]) => {
        const { constructor, ...methods } = Object.getOwnPropertyDescriptors(
            script.find([name])?.prototype ?? {},
        );
        const hasMethods = Object.keys(methods).length > 0;
        const prototype = Object.create(Array.prototype, methods);
        const make = (row) => {
            fields.forEach((field, index) => (row[field] = row[index]));
            return hasMethods ? Object.setPrototypeOf(row, prototype) : row;
        };
        return [name, make];
    };
    const isNamed = ([, fields]) => fields.some((field) => script.code.includes(field));
    return new Map(specs.filter(isNamed).map(maker));
}

module.exports = { rowMakers };
