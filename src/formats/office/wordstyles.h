#pragma once

#include "formats/markup/relationships.h"
#include "formats/markup/styledtext.h"
#include "formats/markup/xmlreader.h"

#include <array>

namespace hotseat {

/// How a paragraph of a Word file looks.
struct ParagraphStyle {
    TextStyle text;
    Standouts labelMarks = 0; ///< Of its automatic number.
    QString list;             ///< Empty or "0" when it has no automatic number.
    int listLevel = 0;
    bool isHeading = false;
    bool isDeleted = false; ///< A tracked change has struck out its end.
};

/// A Word file's named styles and automatic numbers, neither of which is in its text.
class WordStyles
{
public:
    WordStyles(const ZipArchive &archive, const QHash<QString, Relationship> &links, BankBuilder &builder);

    /// Each reads the properties element that has just started.
    ParagraphStyle readParagraphProperties(XmlReader &xml) const;
    TextStyle readRunProperties(XmlReader &xml, TextStyle style) const;
    /// For one element inside the properties of a run.
    TextStyle withProperty(const XmlReader &xml, TextStyle style) const;

    /// Counts a paragraph in its list, and gives what Word prints before it: "3.", "b)" or "•".
    QString nextLabel(const ParagraphStyle &paragraph);

private:
    static constexpr int levels = 9;

    struct Level {
        int start = 1;
        QChar style = u'1'; ///< As for listLabel(); null for a bullet.
        QString pattern;    ///< Such as "%1.%2)".
    };
    struct Definition {
        std::array<Level, levels> level;
        std::array<int, levels> counts{};
        std::array<bool, levels> isRunning{};
    };
    struct List {
        QString definition;
        QHash<int, int> restarts;
        QHash<int, Level> overrides;
    };

    /// A style as it is written.
    struct NamedStyle {
        ParagraphStyle own;
        Standouts kept = 0; ///< The marks that it does not turn off.
        QString basis;
    };

    static ParagraphStyle inherited(const QHash<QString, NamedStyle> &styles, const QString &id,
                                    int generations);
    void readStyles(XmlReader &xml, BankBuilder &builder);
    void readParagraphMark(XmlReader &xml, ParagraphStyle &style) const;
    void readNumbering(XmlReader &xml, BankBuilder &builder);
    static Level readLevel(XmlReader &xml);

    QHash<QString, ParagraphStyle> m_styles;
    QHash<QString, Definition> m_definitions;
    QHash<QString, List> m_lists;
};

} // namespace hotseat
