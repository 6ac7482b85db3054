#pragma once

#include "editing/formulapalette.h"

#include <QDialog>
#include <QTextDocument>

namespace Ui {
class FormulaDialog;
}

namespace hotseat {

class Typesetter;

/// Writes one formula, by typing LaTeX or from a palette, and shows it as it will look.
class FormulaDialog : public QDialog
{
    Q_OBJECT

public:
    FormulaDialog(const QString &latex, Typesetter *typesetter, QWidget *parent);
    ~FormulaDialog() override;

    QString latex() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addPalette(const FormulaPalette::Group &group);
    void insertPiece(QString piece);
    bool selectBlank(const QTextCursor &from, QTextDocument::FindFlags direction = {});
    void showFormula();

    std::unique_ptr<Ui::FormulaDialog> m_ui;
    Typesetter *m_typesetter;
};

} // namespace hotseat
