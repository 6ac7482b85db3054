#pragma once

#include "formats/markup/html.h"

namespace hotseat {

/// A text as Moodle stores it.
struct MoodleText {
    /// Auto is Moodle's own, in which HTML is optional. In Plain it typesets no LaTeX.
    enum class Format { Auto, Html, Plain, Markdown };

    QString source;
    Format format = Format::Auto;
    QMap<QString, QByteArray> files; ///< By name.
};

/// From "html", "plain_text" and the like.
MoodleText::Format moodleFormatNamed(QStringView name);

/// Its LaTeX is still text, until findMoodleMaths() has seen the whole question.
HtmlContent fromMoodleText(const MoodleText &text, BankBuilder &builder);
/// Like findMaths(), but a backslash or a dollar sign that was written as an entity starts no formula.
void findMoodleMaths(Question &question);

/// XML has files beside a text. GIFT has not, so there they go into data: addresses.
enum class MoodleMedia { AsFiles, InText };

MoodleText toMoodleHtml(const Content &content, MoodleMedia media, const Picture &picture = {},
                        const Sound &sound = {});
/// Plain where that loses nothing, and otherwise HTML.
MoodleText toMoodleText(const Content &content, MoodleMedia media, const Picture &picture = {},
                        const Sound &sound = {});
/// For the right side of a pair, which Moodle shows in a drop-down list, without tags.
QString toMoodleListEntry(const Content &content);

/// Without the characters that XML forbids, which pasted text brings along.
QString legalInXml(QString text);

} // namespace hotseat
