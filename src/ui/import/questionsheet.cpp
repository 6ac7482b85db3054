#include "ui/import/questionsheet.h"

#include "editing/questionparts.h"
#include "formats/pictures.h"
#include "ui/desk/deskcolours.h"
#include "ui/import/questiondelegate.h"

#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace hotseat {

QuestionSheet::QuestionSheet(QWidget *parent)
    : QTableWidget(parent)
{
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

void QuestionSheet::setTypesetter(Typesetter *typesetter)
{
    setItemDelegate(new QuestionDelegate(typesetter, this));
}

void QuestionSheet::setQuestions(const QList<Question> &questions)
{
    const QList<QList<QuestionPart>> rows = partsSideBySide(questions);
    m_options.clear();
    setRowCount(0);
    setRowCount(static_cast<int>(rows.size()));
    setColumnCount(static_cast<int>(questions.size()));
    QList<std::pair<QTableWidgetItem *, MediaFile>> pictures;
    for (int row = 0; row < rows.size(); ++row) {
        const QuestionPart &first = rows[row].first();
        const bool differs = first != rows[row].last();
        m_options.append(first.option);
        setVerticalHeaderItem(row, new QTableWidgetItem(differs ? u"≠ "_s + first.name : first.name));
        for (int column = 0; column < questions.size(); ++column) {
            const QuestionPart &part = rows[row][column];
            auto *cell = new QTableWidgetItem(part.text.isEmpty() ? part.picture.altText : part.text.plain());
            cell->setData(contentRole, QVariant::fromValue(part.text));
            if (differs) {
                cell->setBackground(desk::warningTint);
                cell->setForeground(desk::warning);
            }
            if (!part.picture.isEmpty())
                pictures.append({cell, part.picture.file});
            setItem(row, column, cell);
        }
    }
    showPictures(pictures);
}

void QuestionSheet::showPictures(const QList<std::pair<QTableWidgetItem *, MediaFile>> &pictures)
{
    m_decoding.cancel();
    if (pictures.isEmpty())
        return;
    const QSize largest = QSize(14, pictures.size() > columnCount() ? 3 : 7) * fontMetrics().height();
    m_decoding.start(
        [pictures, largest](const Progress &) {
            QList<QImage> images;
            for (const auto &picture : pictures)
                images.append(decodedToFit(picture.second.load(), largest));
            return images;
        },
        [this, pictures](const QList<QImage> &images) {
            for (qsizetype index = 0; index < images.size(); ++index)
                pictures[index].first->setData(Qt::DecorationRole, images[index]);
            resizeRowsToContents();
        });
}

} // namespace hotseat
