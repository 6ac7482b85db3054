#pragma once

#include "core/questionkind.h"
#include "formats/bankbuilder.h"
#include "formats/markup/markupnode.h"

namespace hotseat {

/// A question of any version of QTI. Its texts are HTML, and its members mean what a Question's do.
struct QtiItem {
    /// Why it cannot be played: a kind that we know of, or the file's name for another.
    std::optional<std::variant<UnplayableKind, QString>> unplayable;
    QuestionKind kind = QuestionKind::Choice;
    QString prompt;
    QStringList options;
    QStringList terms;
    QList<int> right;
    QStringList accepted; ///< Plain text.
    QString value;
    QString tolerance;
    QString explanation;

    /// Takes options that have ids, and the ids that are right. For an order, the options are put in theirs.
    void setOptions(const QList<std::pair<QString, QString>> &idsAndTexts, const QStringList &rightIds);
    /// Takes each term with its partner. The other `candidates` become decoys.
    void setPairs(const QList<std::pair<QString, QString>> &pairs, const QStringList &candidates);
    void setRange(double lowest, double highest);
};

/// An <item> of QTI 1.2, also as Canvas and Blackboard write it.
QtiItem itemOfQti1(const MarkupNode &node);
/// An <assessmentItem> of QTI 2.1 or 2.2.
QtiItem itemOfQti2(const MarkupNode &node);

} // namespace hotseat
