#pragma once

#include "core/clock.h"
#include "typeset/formula.h"
#include "typeset/scriptengine.h"

#include <QCoreApplication>

class QJsonObject;

namespace hotseat {

/// Turns LaTeX into a Formula, slowly and within the limits of docs/maths.md. For one thread.
class MathJax
{
    Q_DECLARE_TR_FUNCTIONS(MathJax)

public:
    /// What its thread needs for the deepest nesting that Duktape allows.
    static constexpr int stackSize = 16 << 20;

    /// Once `isQuitting` says so, typeset() gives up at once.
    MathJax(Clock clock, std::function<bool()> isQuitting);

    Formula typeset(const QString &latex);

private:
    bool start();
    static Formula formulaOf(const QJsonObject &reply);
    static QString adviceOn(const QJsonObject &reply);
    static QString tooLarge();

    Clock m_clock;
    std::function<bool()> m_isQuitting;
    Duration m_deadline = Duration::max();
    ScriptEngine m_engine;
};

} // namespace hotseat
