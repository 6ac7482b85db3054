#include "storage/banksource.h"

#include "formats/bankfile.h"
#include "storage/builtins.h"
#include "storage/datafolder.h"
#include "storage/library/banklisting.h"
#include "storage/library/library.h"
#include "storage/quizzes/followedquiz.h"
#include "storage/sourcekey.h"

#include <QFileInfo>

namespace hotseat {

namespace {

ReadResult withStoredMedia(const DataFolder &folder, Result<Bank> bank, const QStringList &notes = {})
{
    if (!bank)
        return {.failure = ReadFailure{ReadFailure::Cause::CannotOpen, 0, bank.error().message}};
    ReadResult read{.bank = std::move(*bank)};
    for (const QString &note : notes + dropLostMedia(read.bank, *MediaStore::of(folder)))
        read.problems.append({.message = note});
    return read;
}

ReadResult readSource(const BankSource &source, const DataFolder &folder, const Progress &progress)
{
    switch (source.kind) {
    case BankSource::Kind::BuiltIn:
        return BuiltInBank{source.location}.read(progress);
    case BankSource::Kind::Library:
        return withStoredMedia(folder, Library::with(Library::pathIn(folder), [&](Library &library) {
                                   return library.load(source.libraryKey(), progress);
                               }));
    case BankSource::Kind::File:
        return readBankFile(source.location, source.options, progress);
    case BankSource::Kind::Quiz: {
        const Result<FollowedQuiz> quiz = FollowedQuiz::of(folder, source.location);
        return quiz ? withStoredMedia(folder, quiz->bank(), quiz->notes())
                    : withStoredMedia(folder, quiz.error());
    }
    }
    Q_UNREACHABLE();
}

/// Deriving such an id loads the picture, and a draw asks for every id several times.
void settleIdsOfPictured(Bank &bank, const Progress &progress)
{
    for (Question &question : bank.questions) {
        if (question.id.isEmpty() && !question.picture.isEmpty() && !progress.isCancelled())
            question.id = question.stableId();
    }
}

} // namespace

LoadedBank LoadedBank::of(Bank bank)
{
    LoadedBank loaded{std::move(bank)};
    for (const int position : loaded.bank.dealable()) {
        const Question &question = loaded.bank.questions.at(position);
        ++loaded.stock[question.category][question.kind];
    }
    return loaded;
}

int LoadedBank::dealable(QuestionKinds kinds, const QStringList &topics) const
{
    int count = 0;
    for (const QString &category : topics.isEmpty() ? stock.keys() : topics) {
        for (const QuestionKind kind : allKinds)
            count += kinds.testFlag(kind) ? stock.value(category).value(kind) : 0;
    }
    return count;
}

QMap<QString, int> LoadedBank::topics(QuestionKinds kinds) const
{
    QMap<QString, int> counts;
    for (const QString &category : stock.keys()) {
        if (const int count = dealable(kinds, {category}); count > 0 && !category.isEmpty())
            counts.insert(category, count);
    }
    return counts;
}

QStringList LoadedBank::topicsAmong(QStringList wanted) const
{
    wanted.removeDuplicates();
    wanted.removeIf([this](const QString &topic) { return topic.isEmpty() || !stock.contains(topic); });
    return wanted;
}

BankSource BankSource::file(const QString &path, const ReadOptions &options)
{
    const QFileInfo info(path);
    return {Kind::File, info.absoluteFilePath(), info.fileName(), options};
}

BankSource BankSource::inLibrary(const BankRecord &bank)
{
    return {Kind::Library, QString::number(bank.key), bank.title};
}

QList<BankSource> BankSource::builtIn()
{
    QList<BankSource> sources;
    for (const BuiltInBank &bank : builtInBanks())
        sources.append({Kind::BuiltIn, bank.id, bank.title});
    std::ranges::stable_partition(sources, std::not_fn(isForeignBuiltIn), &BankSource::location);
    return sources;
}

BankSource BankSource::general()
{
    return *fromKey(inUsersLanguage(builtInBanks().first().id), builtIn());
}

bool BankSource::isForeign() const
{
    return isForeignBuiltIn(key()) && key() != general().key();
}

QList<BankSource> BankSource::available(const DataFolder &folder)
{
    QList<BankSource> sources = builtIn();
    const Result<QList<ListedBank>> banks = glanceAtBanks(Library::pathIn(folder));
    // Choosing this entry shows what is wrong with the library.
    const QList<ListedBank> unreadable{{.title = tr("Your banks (cannot be read)")}};
    for (const ListedBank &bank : banks ? *banks : unreadable)
        sources.append(inLibrary({bank.key, bank.title}));
    return sources;
}

std::optional<BankSource> BankSource::fromKey(const QString &key, const QList<BankSource> &available)
{
    for (const BankSource &source : available) {
        if (source.key() == key)
            return source;
    }
    if (key.startsWith(sourcekey::file) && QFileInfo::exists(key.mid(sourcekey::file.size())))
        return file(key.mid(sourcekey::file.size()));
    return std::nullopt;
}

QString BankSource::key() const
{
    return kind == Kind::File      ? sourcekey::file + location
           : kind == Kind::Library ? sourcekey::library + location
           : kind == Kind::Quiz    ? sourcekey::quiz + location
                                   : location;
}

LoadedBank BankSource::load(const DataFolder &folder, const Progress &progress) const
{
    ReadResult read = readSource(*this, folder, progress);
    settleIdsOfPictured(read.bank, progress);
    LoadedBank loaded = LoadedBank::of(std::move(read.bank));
    loaded.failure = read.failure;
    for (const Problem &problem : std::as_const(read.problems))
        loaded.problems.append(describe(title, problem));
    if (loaded.failure)
        loaded.failure->message = describe(title, *read.failure);
    return loaded;
}

QString describe(const QString &fileName, const Problem &problem)
{
    if (problem.place.isEmpty())
        return BankSource::tr("%1: %2").arg(fileName, problem.message);
    return BankSource::tr("%1, %2: %3").arg(fileName, problem.place, problem.message);
}

QString describe(const QString &fileName, const ReadFailure &failure)
{
    const QString place = failure.line > 0 ? BankSource::tr("line %1").arg(failure.line) : QString();
    return describe(fileName, Problem{.place = place, .message = failure.message});
}

} // namespace hotseat
