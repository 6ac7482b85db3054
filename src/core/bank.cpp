#include "core/bank.h"

#include <unordered_set>

namespace hotseat {

QList<int> Bank::dealable(QuestionKinds kinds) const
{
    QList<int> positions;
    std::unordered_set<quint64> seen;
    for (int position = 0; position < questions.size(); ++position) {
        const Question &question = questions[position];
        if (kinds.testFlag(question.kind) && question.isPlayable()
            && seen.insert(question.fingerprint()).second)
            positions.append(position);
    }
    return positions;
}

} // namespace hotseat
