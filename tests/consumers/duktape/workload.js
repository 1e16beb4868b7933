// Work for strings, objects, arrays, closures, regular expressions, JSON and the collector.

function primesBelow(limit) {
    var primes = [];
    for (var n = 2; n < limit; n++)
        if (primes.every(function (p) { return p * p > n || n % p; })) primes.push(n);
    return primes;
}

function factorial(n) {
    var digits = "1";
    for (var factor = 2; factor <= n; factor++) {
        var carry = 0;
        var low = digits.split("").reverse().map(function (digit) {
            var product = digit * factor + carry;
            carry = Math.floor(product / 10);
            return product % 10;
        });
        digits = (carry || "") + low.reverse().join("");
    }
    return digits;
}

// Each node points back at its parent, so only mark and sweep can free the tree.
function tree(depth, parent) {
    var node = {parent: parent};
    node.children = depth ? [tree(depth - 1, node), tree(depth - 1, node)] : [];
    return node;
}

function answer() {
    var primes = JSON.parse(JSON.stringify(primesBelow(300)));
    var digits = factorial(30);
    var text = JSON.stringify(tree(4), ["children"]);
    return [primes.length, primes.pop(), digits, text.match(/children/g).length].join(" ");
}

// Holds on to ever more, until the engine reports that it has no memory.
function exhaust() {
    var list = null;
    try {
        for (var i = 0; ; i++) list = {next: list, text: new Array(i % 97 + 40).join("x") + i};
    } catch (error) {
        list = null;
        return error instanceof Error ? "ran out" : "threw " + error;
    }
}
