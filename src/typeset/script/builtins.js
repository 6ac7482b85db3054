// The few parts of ES6 that MathJax calls and Duktape lacks. They do only what MathJax asks of them.
(function (global) {
    "use strict";

    function define(target, name, value) {
        Object.defineProperty(target, name, { value: value, writable: true, configurable: true });
    }

    function iteratorOver(items) {
        var at = 0;
        var iterator = {
            next: function () {
                return at < items.length ? { value: items[at++], done: false } : { done: true };
            },
        };
        iterator[Symbol.iterator] = function () {
            return iterator;
        };
        return iterator;
    }

    define(Array, "from", function (source) {
        if (!source[Symbol.iterator]) return Array.prototype.slice.call(source);
        var items = [];
        var iterator = source[Symbol.iterator]();
        for (var step = iterator.next(); !step.done; step = iterator.next()) items.push(step.value);
        return items;
    });
    define(Array.prototype, "fill", function (value) {
        for (var at = 0; at < this.length; ++at) this[at] = value;
        return this;
    });
    define(Array.prototype, "findIndex", function (isWanted) {
        for (var at = 0; at < this.length; ++at) if (isWanted(this[at], at)) return at;
        return -1;
    });
    define(Array.prototype, "find", function (isWanted) {
        return this[this.findIndex(isWanted)];
    });
    define(Array.prototype, "keys", function () {
        var indices = [];
        while (indices.length < this.length) indices.push(indices.length);
        return iteratorOver(indices);
    });
    define(Array.prototype, "values", function () {
        return iteratorOver(this);
    });
    define(Array.prototype, "includes", function (value) {
        return this.indexOf(value) >= 0;
    });

    var identity = Symbol("identity");
    var identities = 0;

    // No slot looks like a number, so an object keeps its slots in the order in which they came.
    function slotOf(key) {
        if (typeof key === "string") return "s" + key;
        if (Object(key) !== key) return "p" + key;
        if (!Object.prototype.hasOwnProperty.call(key, identity)) define(key, identity, ++identities);
        return "o" + key[identity];
    }

    function Map(entries) {
        this.clear();
        Array.from(entries || []).forEach(function (entry) {
            this.set(entry[0], entry[1]);
        }, this);
    }
    function listing(pick) {
        return function () {
            var items = [];
            for (var slot in this.slots) items.push(pick(this.slots[slot]));
            return iteratorOver(items);
        };
    }
    Map.prototype = {
        constructor: Map,
        get size() {
            return Object.keys(this.slots).length;
        },
        clear: function () {
            this.slots = Object.create(null);
        },
        has: function (key) {
            return slotOf(key) in this.slots;
        },
        get: function (key) {
            var entry = this.slots[slotOf(key)];
            return entry && entry[1];
        },
        set: function (key, value) {
            this.slots[slotOf(key)] = [key, value];
            return this;
        },
        delete: function (key) {
            return this.has(key) && delete this.slots[slotOf(key)];
        },
        forEach: function (visit) {
            for (var slot in this.slots) visit(this.slots[slot][1], this.slots[slot][0]);
        },
        keys: listing(function (entry) {
            return entry[0];
        }),
        values: listing(function (entry) {
            return entry[1];
        }),
    };
    Map.prototype[Symbol.iterator] = listing(function (entry) {
        return entry;
    });

    function Set(items) {
        this.clear();
        Array.from(items || []).forEach(this.add, this);
    }
    Set.prototype = Object.create(Map.prototype);
    Set.prototype.add = function (item) {
        return this.set(item, item);
    };
    Set.prototype[Symbol.iterator] = Map.prototype.keys;

    // MathJax's one pattern with the flag "u" guesses the width of letters, which we measure instead.
    var OwnRegExp = RegExp;
    global.RegExp = function (pattern, flags) {
        return flags === "gu" ? /(?!)/ : new OwnRegExp(pattern, flags);
    };
    global.RegExp.prototype = OwnRegExp.prototype;

    // Duktape has only half of it, and MathJax can do without.
    delete Reflect.construct;

    // MathJax makes one as it loads, and nothing waits for it.
    global.Promise = function () {};
    global.Map = Map;
    global.Set = Set;
})(globalThis);
