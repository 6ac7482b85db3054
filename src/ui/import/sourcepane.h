#pragma once

#include "editing/sourcelinemodel.h"

#include <QWidget>

namespace Ui {
class SourcePane;
}

namespace hotseat {

/// A file's lines and what became of each. Here the user teaches the reader by example.
class SourcePane : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePane(QWidget *parent = nullptr);
    ~SourcePane() override;

    /// The lines as they were read with these examples. The view stays where it is.
    void setSource(const QList<SourceLine> &lines, const QList<LineExample> &examples);
    /// The question that the selected line went into, or -1.
    int question() const { return currentLine().question; }
    void showQuestion(int question);
    void showLine(int line);

Q_SIGNALS:
    void lineSelected();
    void examplesChanged(const QList<hotseat::LineExample> &examples);

private:
    SourceLine currentLine() const;
    void showRow(int row);
    void giveExample(LineExample::Role role);
    void showExamples();

    std::unique_ptr<Ui::SourcePane> m_ui;
    SourceLineModel m_lines;
    QList<LineExample> m_examples;
};

} // namespace hotseat
