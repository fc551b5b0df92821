#include "app/recipe/new_recipe.h"

#include "app/settings.h"
#include "app/window/opener.h"
#include "widgets/new_recipe/new_recipe_dialog.h"

#include <QAction>
#include <QDir>

namespace feedbench {

void connectNewRecipe(QAction* action, Opener* opener, QWidget* window)
{
    QObject::connect(action, &QAction::triggered, opener, [opener, window] {
        const QString last = settings::recentPaths().value(0);
        auto* dialog = new NewRecipeDialog(QFileInfo(last).isDir() ? QFileInfo(last).path() : QDir::homePath(), window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        // Queued, since opening may ask about unsaved text while the dialog is being deleted.
        QObject::connect(
            dialog, &NewRecipeDialog::created, opener,
            [opener](const QString& recipeFile) { opener->open({recipeFile}); }, Qt::QueuedConnection);
        dialog->open();
    });
}

} // namespace feedbench
