#pragma once

#include "editing/edithistory.h"
#include "storage/keeping/dataplace.h"
#include "ui/data/datachange.h"
#include "ui/show/showwindow.h"

#include <QPointer>

namespace hotseat {

class EditorWindow;
class HomeWindow;

/// The program's windows, and the ways between them. The teacher's home and the editor take the show's place
/// while they are open, and whatever was opened from the home leads back to it.
class Windows : public QObject
{
    Q_OBJECT

public:
    /// Without a place, the context's folder cannot be moved.
    explicit Windows(const ShowContext &context, const std::optional<DataPlace> &place = {});
    ~Windows() override;

    ShowWindow &show() { return m_show; }
    EditorWindow *editor() const;
    HomeWindow *home() const;
    /// Opens the home at the page of the user's data, with the outcome of a change.
    void showData(const Result<QString> &outcome);

Q_SIGNALS:
    /// Whoever owns the windows deletes them before making the change.
    void dataChangeChosen(const hotseat::DataChange &change);

private:
    void openHome();
    void changeData(const DataChange &change);
    void teach(const LessonChoice &choice);
    void edit(const std::optional<BankSource> &bank);
    void rehearse(const BankSource &bank, const QString &questionId);
    void putInFront(QWidget *window);
    void returnToShow();

    ShowContext m_context;
    DataPlace m_place;
    ShowWindow m_show;
    QPointer<HomeWindow> m_home;
    PastEdits m_pastEdits;
    QPointer<EditorWindow> m_editor;
    QPointer<ShowWindow> m_rehearsal;
};

} // namespace hotseat
