// Drives MathJax. Requests and replies are JSON in UTF-8: the program calls answer(), and we call askHost().
(function (global) {
    "use strict";

    var parts = MathJax._;
    var tex = parts.input.tex;

    function encoded(value) {
        return new TextEncoder().encode(JSON.stringify(value));
    }
    function decoded(bytes) {
        return JSON.parse(new TextDecoder().decode(bytes));
    }

    // What teachers type, and plain MathJax would drop or set badly.

    function readInstead(parser, latex) {
        parser.string = latex + parser.string.slice(parser.i);
        parser.i = 0;
    }

    function scriptCharacters(name, mark, small, plain) {
        return new tex.SymbolMap.RegExpMap(name, function (parser, first) {
            var script = "";
            for (parser.i -= first.length; parser.i < parser.string.length; ++parser.i) {
                var at = small.indexOf(parser.string[parser.i]);
                if (at < 0) break;
                script += plain[at];
            }
            readInstead(parser, mark + "{" + script + "}");
        }, new RegExp("[" + small + "]"));
    }
    scriptCharacters("raised", "^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣ", "0123456789+-=()nix");
    scriptCharacters("lowered", "_", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙₓ", "0123456789+-=()nx");

    var spellings = {
        "½": "\\frac12", "⅓": "\\frac13", "⅔": "\\frac23", "¼": "\\frac14", "¾": "\\frac34", "⅕": "\\frac15",
        "⅖": "\\frac25", "⅗": "\\frac35", "⅘": "\\frac45", "⅙": "\\frac16", "⅚": "\\frac56", "⅛": "\\frac18",
        "⅜": "\\frac38", "⅝": "\\frac58", "⅞": "\\frac78", "°": "{}^\\circ ", "·": "\\cdot ", "µ": "\\mu ",
        "–": "-", "℃": "{}^\\circ\\mathrm{C}", "℉": "{}^\\circ\\mathrm{F}", "÷": "\\div ",
        "×": "\\times ", "±": "\\pm ", "¬": "\\neg ",
    };
    new tex.SymbolMap.RegExpMap("spelt", function (parser, character) {
        readInstead(parser, spellings[character]);
    }, new RegExp("[" + Object.keys(spellings).join("") + "]"));

    new tex.SymbolMap.MacroMap("percent", { "%": "Percent" }, {
        // It starts a comment only where a line ends, as nobody means to hide the rest of "50% of 8".
        Percent: function (parser) {
            var lineEnd = parser.string.indexOf("\n", parser.i);
            if (lineEnd < 0 || /\d ?%$/.test(parser.string.slice(0, parser.i))) readInstead(parser, "\\%");
            else parser.i = lineEnd;
        },
    });

    function macro(latex, argumentCount) {
        return ["Macro", latex, argumentCount];
    }
    new tex.SymbolMap.CommandMap("school", {
        N: macro("\\mathbb{N}"), Z: macro("\\mathbb{Z}"), Q: macro("\\mathbb{Q}"), R: macro("\\mathbb{R}"),
        C: macro("\\mathbb{C}"), euro: macro("\\text{€}"), pounds: macro("\\text{£}"),
        degree: macro("{}^\\circ "), celsius: macro("{}^\\circ\\mathrm{C}"), bm: macro("\\boldsymbol{#1}", 1),
        tag: "Tag", unicode: "Unicode",
    }, {
        Macro: tex.base.BaseMethods.default.Macro,
        // There is no margin to put it in.
        Tag: function (parser, name) {
            var label = parser.GetStar() ? parser.GetArgument(name) : "(" + parser.GetArgument(name) + ")";
            readInstead(parser, "\\qquad\\text{" + label + "}");
        },
        // MathJax's own remembers a font from one formula to the next.
        Unicode: function (parser, name) {
            var code = Number(parser.GetArgument(name).replace(/^x/, "0x"));
            if (!(code >= 32 && code <= 0x10ffff && code % 1 === 0))
                throw new tex.TexError.default("BadUnicode", "Bad character code for %1", name);
            parser.Push(parser.create("token", "mtext", {}, String.fromCodePoint(code)));
        },
    });
    tex.Configuration.Configuration.create("school", {
        handler: { character: ["raised", "lowered", "spelt", "percent"], macro: ["school"] },
        priority: 1,
    });

    // None of these can load or link anything.
    var packages = [
        "base", "ams", "newcommand", "bbox", "boldsymbol", "braket", "cancel", "cases", "color", "empheq",
        "enclose", "extpfeil", "gensymb", "mathtools", "mhchem", "textcomp", "textmacros", "upgreek", "school",
    ];

    var adaptor = parts.adaptors.liteAdaptor.liteAdaptor();
    var font = new parts.output.svg.fonts.tex_ts.TeXFont();
    var output = new parts.output.svg_ts.SVG({ font: font, fontCache: "none" });
    parts.handlers.html_ts.RegisterHTMLHandler(adaptor);

    // Text with a letter that TeX's fonts lack goes to the host whole, so that its letters can join.

    var textNode = parts.output.svg.Wrappers.TextNode.SVGTextNode.prototype;
    var ownBox = textNode.computeBBox;
    var ownDrawing = textNode.toSVG;

    function foreignText(wrapper) {
        var text = wrapper.node.getText();
        var variant = wrapper.parent.variant;
        var isForeign = variant === "-explicitFont" || wrapper.remappedText(text, variant).some(function (code) {
            return wrapper.getVariantChar(variant, code)[3].unknown;
        });
        return isForeign && { text: text, variant: variant };
    }
    textNode.computeBBox = function (box) {
        var foreign = foreignText(this);
        if (foreign) Object.assign(box, decoded(askHost(encoded(foreign))));
        else ownBox.apply(this, arguments);
    };
    textNode.toSVG = function (parent) {
        var foreign = foreignText(this);
        if (!foreign) return ownDrawing.call(this, parent);
        var element = this.svg("text", { "data-variant": foreign.variant }, [this.text(foreign.text)]);
        this.element = adaptor.append(parent, element);
    };

    // The host words each mistake in the user's language, for which it needs the message's parts.

    var TexError = tex.TexError.default;
    var wordMistake = TexError.processString;
    var subject = "";
    TexError.processString = function (pattern, details) {
        subject = String(details[0] || "");
        return wordMistake(pattern, details);
    };

    // A parser of its own for each formula keeps one's definitions from the next.
    function parsed(latex) {
        var input = new parts.input.tex_ts.TeX({
            packages: packages,
            maxMacros: 1000,
            maxBuffer: 20000,
            textmacros: { packages: ["text-base", "textcomp"] },
            formatError: function (_, error) {
                throw error;
            },
        });
        // mathtools registers a class for each parser, which would keep the parser for ever.
        tex.Tags.TagsFactory.add(input.parseOptions.options.tags, tex.Tags.NoTags);
        var page = parts.mathjax.mathjax.document("", { InputJax: input, OutputJax: output });
        var item = new page.options.MathItem(latex, input, true);
        item.start.node = adaptor.body(page.document);
        item.setMetrics(16, 8, 1e6, 1e6, 1);
        item.compile(page);
        return { page: page, item: item };
    }

    function svgOf(latex) {
        var formula = parsed(latex);
        var breaksLines = false;
        formula.item.root.walkTree(function (node) {
            breaksLines = breaksLines || (node.isKind("mspace") && node.attributes.get("linebreak") === "newline");
        });
        // Outside a table, MathJax would run the lines together.
        if (breaksLines) formula = parsed("\\displaylines{" + latex + "\n}");
        formula.item.root.walkTree(function (node) {
            if (node.isKind("mtable")) node.attributes.set("width", "auto");
        });
        formula.item.typeset(formula.page);
        return adaptor.innerHTML(formula.item.typesetRoot);
    }

    global.answer = function (request) {
        try {
            return encoded({ svg: svgOf(decoded(request).latex) });
        } catch (error) {
            if (!(error instanceof TexError)) throw error;
            return encoded({ mistake: error.id, subject: subject, message: error.message });
        }
    };
})(globalThis);
