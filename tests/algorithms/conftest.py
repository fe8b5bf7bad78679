import gc

import pytest


@pytest.fixture(scope="session", autouse=True)
def provider(qgis_app, qgis_processing):
    from hybrid_kriging.plugin import Plugin

    plugin = Plugin()
    plugin.initProcessing()
    yield qgis_app.processingRegistry().providerById("hybridkriging")
    plugin.unload()
    delete_survivors()


def delete_survivors():
    """Layers that outlive QGIS crash it, and QGIS keeps the frames of every failed run, contexts and all."""
    from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingFeatureSource
    from qgis.PyQt import sip

    gc.collect()
    for kind in (QgsProcessingFeatureSource, QgsProcessingContext, QgsMapLayer):
        for each in [each for each in gc.get_objects() if issubclass(type(each), kind)]:
            if not sip.isdeleted(each) and sip.ispyowned(each):
                sip.delete(each)


@pytest.fixture(scope="session")
def farm(tmp_path_factory):
    from surveys import make_farm

    return make_farm(tmp_path_factory.mktemp("farm"))


@pytest.fixture
def in_background(qgis_app):
    """Runs an algorithm as the desktop does, on a worker thread, and gives (succeeded, results)."""
    from qgis.core import QgsProcessingAlgRunnerTask, QgsProcessingContext
    from qgis.PyQt.QtCore import QEventLoop

    from surveys import Log

    def run(name, parameters, log=None, context=None):
        algorithm = qgis_app.processingRegistry().algorithmById(f"hybridkriging:{name}")
        context, log, loop, outcome = context or QgsProcessingContext(), log or Log(), QEventLoop(), []
        task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, log)
        task.executed.connect(lambda *result: (outcome.extend(result), loop.quit()))
        qgis_app.taskManager().addTask(task)
        loop.exec()
        return outcome

    return run
