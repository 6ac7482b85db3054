#pragma once

#include "formats/bankfile.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace Qt::StringLiterals;

namespace hotseat {

/// "Prompt?|wrong|*right" for a choice. Other kinds are named: "text:Prompt?|Nile / Niger".
inline QString outline(const Question &question)
{
    QStringList parts = plainTexts(question.options);
    if (question.kind == QuestionKind::Match) {
        for (qsizetype term = 0; term < question.terms.size(); ++term)
            parts[term].prepend(question.terms[term].text.plain() + u'>');
    } else if (isTyped(question.kind)) {
        parts = {question.answerText().plain()};
    } else if (question.kind != QuestionKind::Order) {
        for (const int option : question.rightOptions())
            parts[option].prepend(u'*');
    }
    const QString kind = question.kind == QuestionKind::Choice ? QString() : kindKey(question.kind) + u':';
    return kind + (QStringList(question.prompt.plain()) + parts).join(u'|');
}

/// The outlines of its questions, joined by " / ".
inline QString outline(const ReadResult &result)
{
    if (result.failure)
        return u"failed: "_s + result.failure->message;
    QStringList questions;
    for (const Question &question : result.bank.questions)
        questions.append(outline(question));
    return questions.join(u" / ");
}

/// The problems as "draft@3 warning@7 out@9".
inline QString problemsOf(const ReadResult &result)
{
    const QStringList effects{u"warning"_s, u"draft"_s, u"out"_s};
    QStringList problems;
    for (const Problem &problem : result.problems)
        problems.append(u"%1@%2"_s.arg(effects[static_cast<int>(problem.effect)]).arg(problem.line));
    return problems.join(u' ');
}

inline std::optional<ReadFailure::Cause> causeOf(const ReadResult &result)
{
    return result.failure ? std::optional(result.failure->cause) : std::nullopt;
}

/// The columns of a table of files and what they should give; see checkReading().
inline void addReadingColumns()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("questions");
    QTest::addColumn<QString>("problems");
}

inline void addReading(const char *name, const QByteArray &file, const char *questions,
                       const char *problems = "")
{
    QTest::newRow(name) << file << questions << problems;
}

inline void checkReading()
{
    QFETCH(QByteArray, file);
    const ReadResult result = readBank(file);
    QTEST(outline(result), "questions");
    QTEST(problemsOf(result), "problems");
}

inline QByteArray pictureFile(QSize size = {4, 3}, const char *format = "png")
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format);
    return buffer.data();
}

/// A WAV file of two silent samples.
inline QByteArray soundFile()
{
    return "RIFF"_ba + QByteArray::fromHex("28000000") + "WAVEfmt "
           + QByteArray::fromHex("10000000 0100 0100 401f0000 803e0000 0200 1000") + "data"
           + QByteArray::fromHex("04000000 00000000");
}

} // namespace hotseat
