#pragma once

#include "core/bank.h"
#include "core/progress.h"
#include "core/result.h"

#include <QCoreApplication>

class QPagedPaintDevice;

namespace hotseat {

/// A bank on paper: a question sheet for pupils, and its answer key. Safe on any thread.
class Paper
{
    Q_DECLARE_TR_FUNCTIONS(Paper)

public:
    enum class Parts { Sheet, Key, Both };

    /// Options are shuffled where their places would give the answer away. The same question always gets
    /// the same order, so a key that is printed later still fits.
    Paper(Bank bank, Parts parts);

    /// With their options as they are printed.
    const QList<Question> &questions() const { return m_bank.questions; }

    [[nodiscard]] MaybeError paint(QPagedPaintDevice &device, const Progress &progress = {}) const;
    Result<QByteArray> toPdf(const Progress &progress = {}) const;

private:
    Bank m_bank;
    Parts m_parts;
};

} // namespace hotseat
