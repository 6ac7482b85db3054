#pragma once

#include "editing/bankhealth.h"

#include <QLabel>

namespace hotseat {

/// A small bar for each level's number of questions.
class LevelChart : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setCounts(const BankHealth::LevelCounts &counts);

Q_SIGNALS:
    /// 0 is the bar of questions with no level.
    void levelClicked(int level);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    QRect column(int level) const;
    int levelAt(const QPoint &position) const;
    QString describe(int level) const;

    BankHealth::LevelCounts m_counts{};
};

} // namespace hotseat
