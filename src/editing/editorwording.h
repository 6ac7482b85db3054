#pragma once

#include "core/flaws.h"

#include <QCoreApplication>

namespace hotseat {

/// What the editor calls levels, kinds and flaws.
class EditorWording
{
    Q_DECLARE_TR_FUNCTIONS(EditorWording)

public:
    /// "Easy" for 3, "Level 4" for 4, and nothing for 0.
    static QString level(int level);
    /// The choices for a question's level, the usual ones first. 0 is no level.
    static QList<std::pair<QString, int>> levelChoices();
    /// One word, for a table.
    static QString shortName(QuestionKind kind);
    /// How to fill in the options of this kind; empty where the fields speak for themselves.
    static QString hint(QuestionKind kind);
    static QString name(Flaw flaw);
    static QString names(Flaws flaws);
    /// What to do about a question's flaws.
    static QString advice(const Question &question, Flaws flaws);

private:
    static QString adviceOnDraft(const Question &question);
    static QString adviceOnTooMany(const Question &question);
};

} // namespace hotseat
