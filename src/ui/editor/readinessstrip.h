#pragma once

#include "core/rules.h"
#include "editing/bankhealth.h"

#include <QWidget>

namespace Ui {
class ReadinessStrip;
}

namespace hotseat {

/// Which games the open bank can carry, how its levels are filled, and what needs fixing.
class ReadinessStrip : public QWidget
{
    Q_OBJECT

public:
    explicit ReadinessStrip(QWidget *parent = nullptr);
    ~ReadinessStrip() override;

    void setDocument(BankDocument &document, const QList<Rules> &ruleSets);

Q_SIGNALS:
    void questionChosen(hotseat::QuestionKey key);
    void levelChosen(int level);

private:
    void refresh();
    QString verdict(const Rules &rules) const;

    std::unique_ptr<Ui::ReadinessStrip> m_ui;
    std::unique_ptr<BankHealth> m_health;
    QList<Rules> m_ruleSets;
};

} // namespace hotseat
