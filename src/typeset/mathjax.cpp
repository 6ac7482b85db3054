#include "typeset/mathjax.h"

#include "typeset/lettering.h"
#include "typeset/svgoutline.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

/// The linker would drop resources that nothing in a static library names. Qt wants this outside namespaces.
static void linkMathJax()
{
    Q_INIT_RESOURCE(mathjax);
}

namespace hotseat {

using namespace Qt::StringLiterals;

namespace {

constexpr int longestSource = 2000;
constexpr std::chrono::seconds longestTime(5);
constexpr size_t mostMemory = 128 << 20;
constexpr qsizetype longestSvg = 1 << 20;
constexpr qreal widestInEms = 200;
constexpr qreal tallestInEms = 50;

QByteArray bytesOf(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray measure(const QByteArray &request)
{
    const QJsonObject asked = QJsonDocument::fromJson(request).object();
    const Formula text = lettering(asked[u"text"].toString(), asked[u"variant"].toString());
    return bytesOf({{u"w"_s, text.width}, {u"h"_s, text.ascent}, {u"d"_s, text.descent}});
}

} // namespace

MathJax::MathJax(Clock clock, std::function<bool()> isQuitting)
    : m_clock(std::move(clock))
    , m_isQuitting(std::move(isQuitting))
    , m_engine({measure, [this] { return m_isQuitting() || m_clock() > m_deadline; }, mostMemory})
{
}

Formula MathJax::typeset(const QString &latex)
{
    if (latex.size() > longestSource)
        return {.error = tr("The formula has more than %1 characters. Split it up.").arg(longestSource)};
    // MathJax keeps a little of every formula, and the next one must not run short for that.
    if (m_engine.memoryInUse() > mostMemory / 2)
        m_engine.clear();
    if (m_engine.isEmpty() && !start())
        return {.error = tr("Formulas cannot be shown, because MathJax did not start.")};

    m_deadline = m_clock() + longestTime;
    switch (m_engine.call("answer", bytesOf({{u"latex"_s, latex}}))) {
    case ScriptEngine::Outcome::Done:
        return formulaOf(QJsonDocument::fromJson(m_engine.reply()).object());
    case ScriptEngine::Outcome::OutOfRoom:
        return {.error = tooLarge()};
    case ScriptEngine::Outcome::Stopped:
        return {.error = tr("The formula takes too long to set. Make it simpler, or split it up.")};
    case ScriptEngine::Outcome::Threw:
        break;
    }
    return {.error = adviceOn({})};
}

bool MathJax::start()
{
    linkMathJax();
    m_deadline = Duration::max();
    const QFileInfoList scripts = QDir(u":/mathjax"_s).entryInfoList(QDir::Files, QDir::Name);
    return std::ranges::all_of(scripts, [this](const QFileInfo &script) {
        QFile file(script.filePath());
        return file.open(QIODevice::ReadOnly) && m_engine.load(file.readAll()) == ScriptEngine::Outcome::Done;
    });
}

Formula MathJax::formulaOf(const QJsonObject &reply)
{
    const QString svg = reply[u"svg"].toString();
    if (svg.size() > longestSvg)
        return {.error = tooLarge()};
    const std::optional<Formula> formula = formulaOfSvg(svg);
    if (!formula)
        return {.error = adviceOn(reply)};
    if (formula->width <= widestInEms && formula->ascent + formula->descent <= tallestInEms)
        return *formula;
    return {.error = tooLarge()};
}

QString MathJax::adviceOn(const QJsonObject &reply)
{
    const QString subject = reply[u"subject"].toString();
    const auto is = [mistake = reply[u"mistake"].toString()](const QString &names) {
        return names.split(u' ').contains(mistake);
    };
    if (is(u"UndefinedControlSequence"_s))
        return tr("%1 is not a known command. Check its spelling.").arg(subject);
    if (is(u"MissingCloseBrace ExtraOpenMissingClose"_s))
        return tr("A { is never closed. Add a }.");
    if (is(u"ExtraCloseMissingOpen"_s))
        return tr("The braces do not match. Each { needs one }.");
    if (is(u"MissingArgFor"_s))
        return tr("Something is missing after %1. Put each of its parts between { and }.").arg(subject);
    if (is(u"MissingScript MissingOpenForSup MissingOpenForSub"_s))
        return tr("Something is missing after ^ or _. Put it between { and }.");
    if (is(u"DoubleExponent DoubleExponentPrime DoubleSubscripts"_s))
        return tr("There are two powers or indices in a row. Group them with braces, as in {x^2}^3.");
    if (is(u"ExtraLeftMissingRight MissingLeftExtraRight"_s))
        return tr("Each \\left needs one \\right. Write \\right. where no bracket should show.");
    if (is(u"MissingOrUnrecognizedDelim"_s))
        return tr("%1 must be followed by a bracket, such as ( or \\{.").arg(subject);
    if (is(u"UnknownEnv"_s))
        return tr("\\begin{%1} is not known. Check its spelling.").arg(subject);
    if (is(u"EnvMissingEnd EnvBadEnd"_s))
        return tr("\\begin{%1} needs an \\end{%1}.").arg(subject);
    if (is(u"Misplaced"_s))
        return tr("%1 belongs in a table or matrix. For the sign & itself, write \\&.").arg(subject);
    if (is(u"CantUseHash1"_s))
        return tr("For the sign #, write \\#.");
    if (is(u"MaxMacroSub1 MaxMacroSub2 MaxBufferSize"_s))
        return tr("A command keeps expanding. Check that it is not defined by itself.");
    const QString message = reply[u"message"].toString();
    return message.isEmpty() ? tr("The formula cannot be read. Check its LaTeX.")
                             : tr("The formula cannot be read. MathJax says: %1").arg(message);
}

QString MathJax::tooLarge()
{
    return tr("The formula is too large or too deeply nested. Make it simpler, or split it up.");
}

} // namespace hotseat
