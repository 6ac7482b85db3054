#pragma once

#include <QDialog>

#include <functional>

namespace hotseat {

class BackgroundJob;

/// Plain-text message boxes over a window. None of them blocks its caller.
struct Choice {
    QString label;
    std::function<void()> run;
};

void tell(QWidget *parent, const QString &title, const QString &text);
/// Offers the choices and Cancel, which is the default.
void ask(QWidget *parent, const QString &title, const QString &text, const QList<Choice> &choices);
/// Asks for one line of a list. The label is plain text.
void chooseFrom(QWidget *parent, const QString &title, const QString &label, const QStringList &lines,
                const std::function<void(int index)> &chosen, int suggested = 0);

/// Asks for a line of text, which begins as `text`.
void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const std::function<void(const QString &)> &entered, const QStringList &completions = {});
/// Whenever the job takes long, shows its progress with a Cancel button that calls `cancel`.
void showProgressOf(BackgroundJob &job, QWidget *parent, const QString &text,
                    const std::function<void()> &cancel);

void askForFile(QWidget *parent, const QString &title, const QString &filter,
                const std::function<void(const QString &)> &chosen);
void askForFiles(QWidget *parent, const QString &title, const QString &filter,
                 const std::function<void(const QStringList &)> &chosen);
void askForFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen);
/// Offers `name` in the user's documents. `chosen` gets the path, with that name's suffix if it had none.
void askWhereToSave(QWidget *parent, const QString &title, const QString &name, const QString &filter,
                    const std::function<void(const QString &)> &chosen);

/// Keeps a button or a menu from taking an ampersand in a user's text for a mnemonic.
QString asLabel(QString text);
/// A title as the name of a file, on any system.
QString asFileName(QString title);

/// Opens a dialog over its parent, and deletes it when it is closed.
void present(
    QDialog *dialog, const std::function<void()> &accepted = [] {});

} // namespace hotseat
